# What chance hardly ever brings together. Beside an encounter's own keys:
#   after    Commands that people have given before it plays itself.
#   rest     It is fought twice in an evening, with these hours between.
#   suggest  Each kind of command that Suggest weighs in it is tried too.
holds and charges: &holds
  edition: classic
  distance: 15
  suggest: true
  sides:
    Blue:
      - stock: brawler
        level: 12
        count: 2
        orders:
          - {manoeuvre: enter-close-combat, when: {round: [1, 5]}}
          - {manoeuvre: pin, when: {round: [2, 6]}}
          - {manoeuvre: headbutt, when: {round: [3, 7]}}
      - {stock: rider, tactics: [mounted-charge]}
    Red:
      - {stock: spearman, count: 2}
      - {stock: veteran, ranged: throwing-axe, ammunition: 1}
holds and charges in 2026: {<<: *holds, edition: 2026}

shields and disarming: &shields
  edition: classic
  suggest: true
  sides:
    Blue:
      - stock: two-hander
        level: 12
        count: 2
        orders:
          - {manoeuvre: damage-shield, when: {round: [1, 5]}}
          - {manoeuvre: disarm, variant: break, when: {round: [2]}}
          - {manoeuvre: disarm, when: {round: [3, 6]}}
    Red:
      - {stock: shield-bearer, level: 8, count: 2}
shields and disarming in 2026: {<<: *shields, edition: 2026}

spells and ammunition:
  edition: 2026
  distance: 8
  rest: 30
  suggest: true
  sides:
    Blue:
      - stock: mage
        level: 12
        spells:
          - {name: Átok, impose: fear, rounds: 1, resist: magic}
          - {name: Ima, heal: 3}
          - {name: Tűz, damage: 12}
        orders:
          - {cast: Átok, target: self, when: {round: [2]}}
          - {cast: Ima, when: {round: [3]}}
      - {stock: goblin, ranged: throwing-knife, ammunition: 2, orders: [{do: shoot}]}
    Red:
      - {stock: archer, ammunition: 1}

a spear against a charge: &stop
  edition: classic
  distance: 15
  sides:
    Blue:
      - {stock: spearman, level: 9, orders: [{manoeuvre: stop-rider}]}
    Red:
      - {stock: rider, tactics: [mounted-charge]}
a spear against a charge in 2026: {<<: *stop, edition: 2026}

every fact that an order can ask:
  edition: 2026
  rest: 8
  sides:
    Blue:
      - stock: veteran
        level: 12
        feats: {warrior-mind: 3}
        statuses: [bleeding]
        situations: [feigning]
        orders:
          - {tactics: {full-defence: 1}, when: {round: [2, 3], current_defence: 1, friends: 0}}
          - {do: attack, when: {foe.hp_left: 1, distance: 0, best_ranged: 20}}
          - {do: attack, unless: {other_mastery: 1, level_gap: 20}}
      - {stock: priest, name: Ward}
      - {stock: shield-bearer, ward: Ward}
      - {stock: wolf, arrives: 2}
    Red:
      - {stock: bandit, count: 2, target: Ward}

arms of every kind: &arms
  edition: 2026
  distance: 6
  suggest: true
  sides:
    Blue:
      - stock: shield-bearer
        level: 9
        situations: [feigning]
        ranged: throwing-axe
        weapons: [throwing-axe, dagger]
        orders: [{do: shoot}]
      - {stock: two-weapon-fighter, level: 9, tactics: [tire]}
      - {stock: rider, weapon: dagger}
    Red:
      - {stock: shield-bearer, level: 12, count: 2}

shots in the dark:
  edition: classic
  distance: 6
  sides:
    Blue:
      - {stock: archer, situations: [blind-shot]}
    Red:
      - {stock: archer, name: Other, tactics: [dodge-shot]}

a formation shoots:
  edition: 2026
  distance: 30
  crowd: 1
  sides:
    Blue:
      - {stock: archer, count: 4, formation: Bows, orders: [{tactics: {offensive: 1}}, {do: shoot}]}
    Red:
      - {stock: two-hander, level: 9, count: 2, tactics: [dodge-shot]}

a crowd:
  edition: classic
  crowd: 1
  sides:
    Blue:
      - {stock: shield-bearer, level: 9, orders: [{tactics: {offensive: 15, tire: 1}}]}
    Red:
      - {stock: bandit, count: 3}

made-up outcomes:
  edition: 2026
  rules:
    manoeuvres:
      sweep: {name: Sweep, phases: [execution], against_all: true, outcomes: [{blow: bare}]}
      doom:
        name: Doom
        phases: [contest]
        difficulty: 0
        outcomes:
          - {disarm: true, breaks: true}
          - {hp: 1, otherwise: true}
          - {disarm: true}
          - {impose: situation.grapple}
          - {lift: situation.grapple}
          - {fatigue_columns: 1}
          - {state: unconscious}
          - {state: dead}
          - {hp: 1}
  sides:
    Blue:
      - stock: two-hander
        level: 15
        orders: [{manoeuvre: sweep, when: {round: [1]}}, {manoeuvre: doom}]
    Red:
      - {stock: bandit, count: 4, orders: []}

the dual initiative:
  edition: classic
  rules: {initiative: {dual: true}}
  suggest: true
  after: [{command: declare, actor: Mage, casting: true}, {command: roll-initiative}]
  sides:
    Blue:
      - {stock: mage, initiative: 0, casting: {initiative: 60}, ranged: shortbow, line: front}
    Red:
      - {stock: bandit, initiative: 30}

ties between casters and fighters:
  edition: classic
  rules: {initiative: {dual: true, die: 2}}
  suggest: true
  after: [{command: declare, actor: Other caster, casting: true}]
  sides:
    Blue:
      - &equal {name: A, count: 2, initiative: 5, attack: 60, defence: 150, hp: 30}
      - &dual
        <<: *equal
        name: Caster
        count: 1
        casting: {initiative: 5}
        ranged: shortbow
        spells: [{name: Tűz, damage: 1, uses: 2}]
    Red:
      - {<<: *equal, name: B}
      - {<<: *dual, name: Other caster}

a guard:
  edition: 2026
  sides:
    Blue:
      - {stock: veteran, name: Ward}
      - {stock: shield-bearer, ward: Ward}
    Red:
      - {stock: bandit, count: 2, target: Ward}

spells that change what one may do:
  edition: 2026
  rules:
    statuses:
      lamed: {name: Lamed, effects: [{stat: attacks, at_most: 1}]}
      linked: {name: Linked, mutual: true}
      clumsy: {name: Clumsy, effects: [{flag: no_manoeuvre}]}
    feats:
      linking:
        name: Linking
        triggers:
          - at: attack
            then: [{impose: status.linked}, {to: self, impose: status.linked}, {lift: status.linked}]
          - {at: manoeuvre, then: [{to: self, impose: status.clumsy}]}
  sides:
    Blue:
      - stock: mage
        level: 12
        feats: {linking: 1}
        initiative: 40
        spells: [{name: Slow, impose: lamed, rounds: 1}, {name: Dread, impose: fear, rounds: 2}]
        orders:
          - {cast: Slow, when: {round: [1]}}
          - {cast: Dread, when: {round: [2]}}
          - {manoeuvre: disarm, when: {round: [3]}}
          - {do: attack}
    Red:
      - {name: Quick, attack: 10, defence: 40, hp: 90, attacks: 3, tactics: {offensive: 2}}

a charge with action points:
  edition: classic
  distance: 10
  rules: {initiative: {action_points: 10}}
  suggest: true
  sides:
    Blue:
      - {name: A, attack: 40, defence: 150, hp: 40, attacks: 3, initiative: 30, tactics: [charge]}
    Red:
      - {name: B, attack: 40, defence: 150, hp: 40, attacks: 3}

a shot at anybody:
  edition: classic
  rules: {ranged: {in_melee: anyone}}
  sides:
    Blue: [{stock: archer, level: 15}, {stock: veteran}]
    Red: [{stock: veteran, name: Other}]

a tie with one who is busy:
  edition: classic
  rules: {initiative: {die: 1, roll: individual}}
  suggest: true
  after:
    - {command: declare, actor: B, target: Friend}
    - {command: roll-initiative}
  sides:
    Blue: [{<<: *equal, count: 1}, {<<: *equal, count: 1, name: Friend}]
    Red: [{<<: *equal, count: 1, name: B}]

a tie with one who is casting:
  edition: classic
  rules: {initiative: {dual: true, die: 1, roll: individual}}
  after:
    - {command: declare, actor: Caster, casting: true}
    - {command: roll-initiative}
  sides:
    Blue: [{<<: *equal, count: 1}]
    Red: [*dual]

on foot beside the horse:
  edition: 2026
  distance: 60
  suggest: true
  after: [{command: ride, actor: Rider, mounted: false}]
  sides:
    Blue: [{stock: rider, initiative: 40}]
    Red: [{stock: bandit}]

pinned down:
  edition: 2026
  after:
    - {command: impose, target: Veteran, key: situation.grapple, other: Brawler}
    - {command: impose, target: Veteran, key: status.pinned, other: Brawler}
  sides:
    Blue: [{stock: veteran, name: Veteran}, {stock: two-hander, level: 15, target: Brawler}]
    Red: [{stock: brawler, level: 9}, {stock: bandit}]

a way out of close combat:
  edition: classic
  after: [{command: impose, target: Brawler, key: situation.close-combat, other: Bandit}]
  sides:
    Blue:
      - stock: brawler
        level: 12
        attacks: 3
        weapon: dagger
        orders: [{manoeuvre: leave-close-combat, when: {foe.hp_left: {at_most: 99}}}]
    Red: [{stock: bandit, hp: 90}]

fear forces a tactic:
  edition: classic
  suggest: true
  after:
    - {command: declare, actor: A, tactics: {offensive: 5}}
    - {command: impose, target: A, key: situation.fear}
  sides:
    Blue: [{<<: *equal, count: 1, orders: [{tactics: {defensive: 20}}]}]
    Red: [{<<: *equal, count: 1, name: B}]

disarmed again and again:
  edition: 2026
  rules:
    feats:
      snatching: {name: Snatching, triggers: [{at: attack, then: [{disarm: true}]}]}
  sides:
    Blue: [{name: A, attack: 0, defence: 90, hp: 60, weapon: dagger, weapons: [dagger]}]
    Red: [{name: B, attack: 0, defence: 90, hp: 60, feats: {snatching: 1}}]

after the blow of a charge:
  edition: 2026
  distance: 5
  suggest: true
  after:
    - {command: declare, actor: A, tactics: {charge: 1}, target: B}
    - {command: roll-initiative}
    - {command: attack, actor: A, target: B}
  sides:
    Blue: [{name: A, attack: 40, defence: 150, hp: 40, attacks: 3, initiative: 90}]
    Red: [{name: B, attack: 40, defence: 150, hp: 40}]

a foe who cannot be struck:
  edition: 2026
  rules:
    statuses:
      charming: {name: Charming, effects: [{flag: no_attack, whose: foe}]}
  sides:
    Blue: [{stock: veteran, target: Siren}]
    Red: [{stock: bandit, name: Siren, statuses: [charming]}, {stock: bandit}]
