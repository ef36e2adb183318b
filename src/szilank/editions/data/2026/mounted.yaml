# Mounted combat. Rule data: CC BY-NC-SA 4.0, see NOTICE.
skills:
  air_riding: {name: {hu: Léglovaglás, en: Air riding}, physical: true}

feats:
  mounted-combat:
    name: {hu: Lovas harc, en: Mounted combat}
    ranks: 3
    needs: {1: {best_style: 6, skill.riding: 6}, 2: {best_style: 9, skill.riding: 9}, 3: {best_style: 12, skill.riding: 12}}
    effects:
      - {stat: [attack, defence], add: 3, per: rank, when: &on-land {situation.mounted: true, situation.flying-mount: false}}
      - {stat: extra_blade, add: 1, when: *on-land}
  flying-combat:
    name: {hu: Léglovas harc, en: Flying combat}
    ranks: 3
    needs: {1: {skill.air_riding: 3}, 2: {skill.air_riding: 6}, 3: {skill.air_riding: 9}}
    effects:
      - {stat: [attack, defence], add: 3, per: rank, when: &aloft {situation.mounted: true, situation.flying-mount: true}}
      - {stat: extra_blade, add: 1, when: *aloft}
  mounted-archery:
    name: {hu: Lövés hátasról, en: Mounted archery}
    ranks: 2
    needs: {1: {best_ranged: 6}, 2: {best_ranged: 9}}
    note:
      hu: "Csökkenti a mozgó hátas miatti CÉ-levonást. Lovaglás vagy Léglovaglás is kell hozzá: 6., a 2. fokhoz 9. szinten."
      en: "Lessens the CÉ lost on a moving mount. It also needs riding or air riding at level 6, and 9 for rank 2."

situations:
  mounted:
    name: {hu: Lovas harc, en: Mounted}
    aliases: [lovas_harc]
    excludes: [chariot, grapple, prone, rooted, sneak-attack, behind-cover]
    effects:
      - {stat: [attack, defence], add: -9, unless: {feat.mounted-combat: 1, situation.flying-mount: true}}
      - {stat: [attack, defence], add: -9, when: {situation.flying-mount: true}, unless: {feat.flying-combat: 1}}
      # Cancelled, not excluded: an exclusion would take the rider out of the saddle.
      - {stat: attack_advantage, add: -1, when: {situation.higher-ground: true}}
      - {stat: attack_advantage, add: -2, when: {situation.airborne: true}, unless: {situation.flying-mount: true}}
      - {flag: no_attack, when: &short {blade: {at_most: 0.99}, shooting: false}}
      - {flag: no_manoeuvre, when: *short, unless: {manoeuvre: [disengage, slip-past, wheel-mount, ride-through]}}
      - {stat: movement, at_least: 15, at_most: 15}
      - {stat: aim, add: -3, when: {feat.mounted-archery: false}, unless: {situation.mount-pace: [1, 3, 4]}}
      - {stat: aim, add: -7, when: {feat.mounted-archery: false, situation.mount-pace: [3]}}
      - {stat: aim, add: -3, when: {feat.mounted-archery: [1], situation.mount-pace: [3]}}
      - {stat: aim, add: -13, when: {feat.mounted-archery: false, situation.mount-pace: 4}}
      - {stat: aim, add: -7, when: {feat.mounted-archery: [1], situation.mount-pace: 4}}
      - {stat: aim, add: -3, when: {feat.mounted-archery: 2, situation.mount-pace: 4}}
    triggers:
      - at: hurt
        when: {harm: {at_least: 6, at_most: 10}, down: false, members: false, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 9}
        failing: &fall [{to: self, impose: status.falling}]
      - at: hurt
        when: {harm: {at_least: 11, at_most: 15}, down: false, members: false, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 12}
        failing: *fall
      - at: hurt
        when: {harm: 16, down: false, members: false, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 15}
        failing: *fall
      - at: hurt
        when: {harm: {at_least: 6, at_most: 10}, down: false, members: false, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 9}
        failing: *fall
      - at: hurt
        when: {harm: {at_least: 11, at_most: 15}, down: false, members: false, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 12}
        failing: *fall
      - at: hurt
        when: {harm: 16, down: false, members: false, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 15}
        failing: *fall
      - {at: hurt, when: {down: true}, then: *fall}
  flying-mount:
    name: {hu: Léglovas harc, en: Flying mount}
    aliases: [léglovas_harc]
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
  untrained-mount:
    name: {hu: Idomítatlan hátas, en: Untrained mount}
    ranks: 2
    note: {hu: "A körönkénti próba célszáma 12, a 2. fokon 15.", en: "The check of each round is against 12, or 15 at rank 2."}
    effects:
      - {flag: [no_attack, no_shot, no_manoeuvre], when: {situation.mounted: true}}
      - {stat: defence, add: -10, when: {situation.mounted: true}}
    triggers:
      - at: round-start
        when: {rank: [1], situation.mounted: true, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 12}
        failing: *fall
      - at: round-start
        when: {rank: [2], situation.mounted: true, situation.flying-mount: false}
        check: {attribute: dexterity, skill: riding, target: 15}
        failing: *fall
      - at: round-start
        when: {rank: [1], situation.mounted: true, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 12}
        failing: *fall
      - at: round-start
        when: {rank: [2], situation.mounted: true, situation.flying-mount: true}
        check: {attribute: dexterity, skill: air_riding, target: 15}
        failing: *fall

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
      hu: "Akrobatika-próba az iram szerint, aztán a lovas a földön fekszik. A terepet a KM kezeli."
      en: "An acrobatics check by the pace, and the rider lies prone. The ground is left to the game master."
    triggers:
      - at: imposed
        unless: {situation.mount-pace: 3, tactic.mounted-charge: true, tactic.gallop: true}
        check: {attribute: dexterity, skill: acrobatics, target: 9}
        then:
          - &off {to: self, lift: status.falling}
          - &floor {to: self, impose: situation.prone}
          - {to: self, hazard: -10, damage_type: crushing}
        failing: [*off, *floor, {to: self, hazard: 0, damage_type: crushing}]
      - at: imposed
        when: {situation.mount-pace: [3]}
        unless: &running {tactic.mounted-charge: true, tactic.gallop: true}
        check: {attribute: dexterity, skill: acrobatics, target: 15}
        then: [*off, *floor, {to: self, hazard: -10, damage_type: crushing}]
        failing: [*off, *floor, {to: self, hazard: 5, damage_type: crushing}]
      - at: imposed
        when: {situation.mount-pace: 4}
        unless: *running
        check: &tumble {attribute: dexterity, skill: acrobatics, target: 18}
        then: &rolls [*off, *floor, {to: self, hazard: -10, damage_type: crushing}]
        failing: &crashes [*off, *floor, {to: self, hazard: 15, damage_type: crushing}]
      - {at: imposed, when: {tactic.mounted-charge: true}, check: *tumble, then: *rolls, failing: *crashes}
      - {at: imposed, when: {tactic.gallop: true}, check: *tumble, then: *rolls, failing: *crashes}
      - {at: imposed, when: {tactic.mounted-charge: true}, then: [{to: self, lift: tactic.mounted-charge}]}
      - {at: imposed, when: {tactic.gallop: true}, then: [{to: self, lift: tactic.gallop}]}
  scattered:
    name: {hu: Szétszórva, en: Scattered}
    rounds: 2
    effects: [{stat: attack_advantage, add: -1}]

tactics:
  charge: &on-foot {needs: {1: {situation.mounted: false}}}
  suicidal-charge: *on-foot
  mounted-charge:
    name: {hu: Lovas roham, en: Mounted charge}
    aliases: [Léglovas roham, (Lég)Lovas roham]
    run_up: 10
    needs: {1: {situation.mounted: true}}
    note: {hu: "Hogy a csapásváltás után merre viszi tovább a lendület, azt a KM mondja meg.", en: "The game master says where the rider ends up after the exchange."}
    effects:
      - {stat: attack, add: 6, when: &blow {opening: true, shooting: false}, unless: &slow {status.out-of-stride: true}}
      - {stat: damage, add: 10, when: *blow, unless: *slow}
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
    aliases: [(Lég)Lovas támadás galoppból]
    run_up: 5
    needs: {1: {situation.mounted: true}}
    note: {hu: "A csapásváltás után a lovas maradhat, vagy továbbmehet.", en: "After the exchange the rider may stay or ride on."}
    effects:
      - {stat: attack, add: 3, when: *blow, unless: *slow}
      - {stat: damage, add: 5, when: *blow, unless: *slow}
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

formations: {tactics: {mounted-charge: 1}}

manoeuvres:
  wheel-mount:
    name: {hu: Hátas táncoltatása, en: Wheel the mount}
    phases: [execution]
    against_all: true
    requires: {situation.mounted: true, feat.mounted-combat: 2}
    note: {hu: "Aki ilyenkor a lovasra lő, kiszámíthatatlan célra lő.", en: A shot at the rider is then one at an erratic target.}
    effects: [&plain {stat: execution, set: 0}]
    outcomes: [{impose: status.attack-lost}]
  stop-rider:
    name: {hu: "Lovas, léglovas megakasztása", en: Stop a rider}
    difficulty: 4
    phases: [execution, contest]
    meets_charge: true
    requires: {situation.mounted: false, foe.situation.mounted: true, style: polearm, pointed: true, edge: 1}
    note: {hu: Csak rohamozó vagy galoppból támadó lovas ellen., en: Only against a rider who charges or attacks at a gallop.}
    effects:
      - *plain
      - {flag: no_manoeuvre, unless: {foe.tactic.mounted-charge: true, foe.tactic.gallop: true}}
    outcomes: [{blow: weapon}, {impose: status.attack-lost}]
  ride-through:
    name: {hu: Lovas áttörés, en: Ride through}
    difficulty: 4
    phases: [execution, contest]
    against_all: true
    tactics: [mounted-charge, gallop]
    requires: {situation.mounted: true, feat.mounted-combat: 1}
    note: {hu: "Csak vágtából, galoppból vagy rohamból.", en: Only at a gallop or in a charge.}
    effects:
      - {flag: no_manoeuvre, unless: {tactic.mounted-charge: true, tactic.gallop: true, situation.mount-pace: 4}}
      - {stat: difficulty, add: 2, per: opponents, when: {opponents: 2}}
      - {stat: difficulty, add: -2, when: {opponents: 2}}
      - {stat: difficulty, at_most: 10}
    outcomes: [{impose: status.scattered}, {to: self, gets_past: true}]
  unhorse:
    name: {hu: Lóhátról lerántás, en: Unhorse}
    difficulty: 8
    phases: [interrupt, execution, contest]
    requires: {situation.mounted: false, foe.situation.mounted: true}
    effects:
      - {stat: difficulty, set: 6, when: {foe.situation.mount-pace: [1]}}
      - {stat: difficulty, set: 10, when: {foe.situation.mount-pace: [3]}}
      - {stat: difficulty, set: 12, when: {foe.situation.mount-pace: 4}}
      - {stat: difficulty, set: 12, when: {foe.tactic.mounted-charge: true}}
      - {stat: difficulty, set: 12, when: {foe.tactic.gallop: true}}
      - {flag: no_interrupt, when: {situation.from-behind: true}}
    outcomes: [{impose: status.falling}]

# The official app saves a flying rider without `mounted`, knows no pace and limits no rider's attacks.
app:
  departures:
    situation.mounted:
      ignores: [aim]
      adds:
        - {stat: aim, add: -3, unless: {situation.flying-mount: true}}
    situation.flying-mount:
      adds:
        - {stat: [attack, defence], add: 3, per: feat.flying-combat, unless: {situation.mounted: true}}
        - {stat: [attack, defence], add: -9, unless: {situation.mounted: true, feat.flying-combat: 1}}
    tactic.mounted-charge: {ignores: [attacks]}
    tactic.gallop: {ignores: [attacks]}
