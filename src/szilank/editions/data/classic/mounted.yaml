# Mounted combat. Rule data: CC BY-NC-SA 4.0, see NOTICE.
skills:
  air_riding: {name: {hu: Léglovaglás, en: Air riding}, physical: true}

feats:
  mounted-combat:
    name: {hu: Lovas harc, en: Mounted combat}
    ranks: 3
    needs:
      1: {dexterity: 1, self_control: 0, sensitivity: 0, skill.riding: 3}
      2: {dexterity: 2, skill.riding: 6}
      3: {dexterity: 3, self_control: 1, sensitivity: 1, skill.riding: 9}
    effects:
      - stat: [attack, defence]
        add: [0.25, 0.5, 1]
        per: riding_bonus
        round: up
        when: {situation.mounted: true, situation.flying-mount: false, riding_bonus: 1}
  flying-combat:
    name: {hu: Léglovas harc, en: Flying combat}
    ranks: 3
    needs:
      1: {dexterity: 1, self_control: 0, sensitivity: 0, skill.air_riding: 3}
      2: {dexterity: 2, skill.air_riding: 6}
      3: {dexterity: 3, self_control: 1, sensitivity: 1, skill.air_riding: 9}
    # A quarter, a half and the whole of the style table's figure, level by level.
    effects:
      - {stat: [attack, defence], add: [1, 2, 3], when: {skill.air_riding: [4]}, unless: &grounded {situation.mounted: false, situation.flying-mount: false}}
      - {stat: [attack, defence], add: [2, 3, 6], when: {skill.air_riding: [5]}, unless: *grounded}
      - {stat: [attack, defence], add: [3, 5, 9], when: {skill.air_riding: [6]}, unless: *grounded}
      - {stat: [attack, defence], add: [3, 6, 12], when: {skill.air_riding: [7]}, unless: *grounded}
      - {stat: [attack, defence], add: [4, 8, 15], when: {skill.air_riding: [8]}, unless: *grounded}
      - {stat: [attack, defence], add: [5, 9, 18], when: {skill.air_riding: [9]}, unless: *grounded}
      - {stat: [attack, defence], add: [6, 11, 21], when: {skill.air_riding: [10]}, unless: *grounded}
      - {stat: [attack, defence], add: [6, 12, 24], when: {skill.air_riding: [11]}, unless: *grounded}
      - {stat: [attack, defence], add: [7, 14, 27], when: {skill.air_riding: [12]}, unless: *grounded}
      - {stat: [attack, defence], add: [8, 15, 30], when: {skill.air_riding: [13]}, unless: *grounded}
      - {stat: [attack, defence], add: [9, 17, 33], when: {skill.air_riding: [14]}, unless: *grounded}
      - {stat: [attack, defence], add: [9, 18, 36], when: {skill.air_riding: 15}, unless: *grounded}
  mounted-archery:
    name: {hu: Lovas íjászat, en: Mounted archery}
    ranks: 2
    needs:
      1: {skill.riding: 6, best_ranged: 5, feat.mounted-combat: 2}
      2: {skill.riding: 9, best_ranged: 9, feat.mounted-combat: 3}
    note:
      hu: Csökkenti a mozgó hátas miatti CÉ-levonást. Azonos fokú Mesterfegyver is kell hozzá.
      en: Lessens the CÉ lost on a moving mount. It also needs weapon mastery of the same rank.

situations:
  mounted:
    name: {hu: Lovas harc, en: Mounted}
    excludes: [close-combat, prone]
    effects:
      - {stat: [attack, defence], add: 1, per: riding_bonus, when: {riding_bonus: {at_most: -1}}, unless: {situation.flying-mount: true}}
      - {stat: [attack, defence], add: -30, when: &novice {situation.flying-mount: true, skill.air_riding: {at_most: 2}}}
      - {stat: [attack, defence], add: 10, per: skill.air_riding, when: *novice}
      - {stat: extra_blade, add: 1}
      # Cancelled, not excluded: an exclusion would take the rider out of the saddle.
      - {stat: attack, add: -10, when: {situation.higher-ground: true}, unless: {situation.unnoticed: true}}
      - {flag: no_attack, when: &short {blade: {at_most: 0.99}, shooting: false}}
      - {flag: no_manoeuvre, when: *short, unless: {manoeuvre: [disengage, slip-past, wheel-mount]}}
      - {stat: movement, at_least: 15, at_most: 15}
      - {stat: aim, add: -10, when: {feat.mounted-archery: false}, unless: {situation.mount-pace: [1, 3, 4]}}
      - {stat: aim, add: -20, when: {feat.mounted-archery: false, situation.mount-pace: [3]}}
      - {stat: aim, add: -10, when: {feat.mounted-archery: [1], situation.mount-pace: [3]}}
      - {stat: aim, add: -40, when: {feat.mounted-archery: false, situation.mount-pace: 4}}
      - {stat: aim, add: -20, when: {feat.mounted-archery: [1], situation.mount-pace: 4}}
      - {stat: aim, add: -10, when: {feat.mounted-archery: 2, situation.mount-pace: 4}}
    triggers:
      - at: hurt
        when: {harm: {at_most: 10}, down: false, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 9}
        failing: &fall [{to: self, impose: status.falling}]
      - at: hurt
        when: {harm: {at_least: 11, at_most: 15}, down: false, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 12}
        failing: *fall
      - at: hurt
        when: {harm: 16, down: false, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 15}
        failing: *fall
      - at: hurt
        when: {harm: {at_most: 10}, down: false, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 9}
        failing: *fall
      - at: hurt
        when: {harm: {at_least: 11, at_most: 15}, down: false, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 12}
        failing: *fall
      - at: hurt
        when: {harm: 16, down: false, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 15}
        failing: *fall
      - {at: hurt, when: {down: true}, then: *fall}
  flying-mount:
    name: {hu: Léglovas harc, en: Flying mount}
    note:
      hu: "A lovas hátasa repül, ezért a Léglovaglás és a Léglovas harc számít. A zuhanás magasságát a KM kezeli."
      en: "The rider's mount flies, so air riding and flying combat count. The height of a fall is left to the game master."
    triggers:
      - {at: imposed, unless: {situation.mounted: true}, then: &seat [{to: self, impose: situation.mounted}]}
      - {at: round-start, when: {round: [1]}, unless: {situation.mounted: true, situation.prone: true}, then: *seat}
  mount-pace:
    name: {hu: A hátas irama, en: Pace of the mount}
    ranks: 4
    note:
      hu: "1: áll, 2: lépés, 3: ügetés, 4: vágta. Ha nincs megadva, a hátas lépésben halad."
      en: "1: standing, 2: walk, 3: trot, 4: gallop. Without it the mount walks."

statuses:
  out-of-stride:
    name: {hu: Elvesztett lendület, en: Out of stride}
    rounds: 1
    note:
      hu: A rontott lovaglás-próba miatt a lovas roham vagy a galopp módosítói ebben a körben elmaradnak.
      en: After a failed riding check, a mounted charge or a gallop changes no figure this round.
  falling:
    name: {hu: Leesés a hátasról, en: Falling from the saddle}
    rounds: 1
    note:
      hu: "Akrobatika-próba az iram szerint, aztán a lovas a földön fekszik. Az elvesztett ÉP a kockák átlaga."
      en: "An acrobatics check by the pace, and the rider lies prone. The ÉP lost is the average of the dice."
    triggers:
      - at: imposed
        unless: {situation.mount-pace: 3, tactic.mounted-charge: true, tactic.gallop: true}
        check: {attribute: dexterity, skill: acrobatics, target: 9}
        then:
          - &off {to: self, lift: status.falling}
          - &floor {to: self, impose: situation.prone}
        failing: [*off, *floor, {to: self, hp: 3}]
      - at: imposed
        when: {situation.mount-pace: [3]}
        unless: &running {tactic.mounted-charge: true, tactic.gallop: true}
        check: {attribute: dexterity, skill: acrobatics, target: 15}
        then: [*off, *floor, {to: self, hp: 1}]
        failing: [*off, *floor, {to: self, hp: 7}]
      - at: imposed
        when: {situation.mount-pace: 4}
        unless: *running
        check: &tumble {attribute: dexterity, skill: acrobatics, target: 18}
        then: &rolls [*off, *floor, {to: self, hp: 3}]
        failing: &crashes [*off, *floor, {to: self, hp: 14}]
      - {at: imposed, when: {tactic.mounted-charge: true}, check: *tumble, then: *rolls, failing: *crashes}
      - {at: imposed, when: {tactic.gallop: true}, check: *tumble, then: *rolls, failing: *crashes}
      - {at: imposed, when: {tactic.mounted-charge: true}, then: [{to: self, lift: tactic.mounted-charge}]}
      - {at: imposed, when: {tactic.gallop: true}, then: [{to: self, lift: tactic.gallop}]}

tactics:
  charge: &on-foot {needs: {1: {situation.mounted: false}}}
  suicidal-charge: *on-foot
  mounted-charge:
    name: {hu: Lovas roham, en: Mounted charge}
    aliases: [Léglovas roham]
    run_up: 10
    needs: {1: {situation.mounted: true}}
    note: {hu: "Hogy a csapásváltás után merre viszi tovább a lendület, azt a KM mondja meg.", en: "The game master says where the rider ends up after the exchange."}
    effects:
      - {stat: attack, add: 30, when: &blow {opening: true, shooting: false}, unless: &slow {status.out-of-stride: true}}
      - {stat: damage, add: 10, when: *blow, unless: *slow}
      - {stat: defence, add: -60, when: {exchanging: true}, unless: *slow}
      - &one-blow {stat: attacks, at_most: 1, unless: *slow}
      - &one-answer {flag: no_attack, whose: foe, when: {with_foe: true, answered: true}, unless: *slow}
    triggers:
      - at: round-start
        unless: {situation.flying-mount: true}
        check: {attribute: dexterity, skill: riding, target: 12}
        failing: &balks [{to: self, impose: status.out-of-stride}]
      - at: round-start
        when: {situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 12}
        failing: *balks
  gallop:
    name: {hu: Lovas támadás galoppból, en: Attack at a gallop}
    run_up: 5
    needs: {1: {situation.mounted: true}}
    note: {hu: "A csapásváltás után a lovas maradhat, vagy továbbmehet.", en: "After the exchange the rider may stay or ride on."}
    effects:
      - {stat: attack, add: 15, when: *blow, unless: *slow}
      - {stat: damage, add: 5, when: *blow, unless: *slow}
      - {stat: defence, add: -30, when: {exchanging: true}, unless: *slow}
      - *one-blow
      - *one-answer
    triggers:
      - at: round-start
        unless: {situation.flying-mount: true}
        check: {attribute: dexterity, skill: riding, target: 9}
        failing: *balks
      - at: round-start
        when: {situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 9}
        failing: *balks

manoeuvres:
  wheel-mount:
    name: {hu: Lótáncoltatás, en: Wheel the mount}
    phases: [execution]
    against_all: true
    requires: {situation.mounted: true, feat.mounted-combat: 2}
    effects: [&plain {stat: execution, set: 0}]
    outcomes: [{impose: status.attack-lost}]
  stop-rider:
    name: {hu: "Lovas, léglovas akasztása", en: Stop a rider}
    difficulty: 4
    phases: [execution, contest]
    meets_charge: true
    requires: {situation.mounted: false, foe.situation.mounted: true, style: polearm, pointed: true, edge: 1}
    note: {hu: Csak rohamozó vagy galoppból támadó lovas ellen., en: Only against a rider who charges or attacks at a gallop.}
    effects:
      - *plain
      - {flag: no_manoeuvre, unless: {foe.tactic.mounted-charge: true, foe.tactic.gallop: true}}
    outcomes: [{blow: weapon}, {impose: status.attack-lost}]
