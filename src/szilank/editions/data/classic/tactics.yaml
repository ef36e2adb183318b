# Rule data: CC BY-NC-SA 4.0, see NOTICE.
tactics:
  offensive:
    name: {hu: Támadó, en: Offensive}
    ranks: 15
    needs: {1: {situation.unnoticed: false}}
    effects:
      - {stat: attack, add: 1, per: rank}
      - {stat: tactic_defence, add: -2, per: rank}
  defensive:
    name: {hu: Védő, en: Defensive}
    ranks: 20
    needs: {1: {situation.unnoticed: false, situation.surprise: false, situation.unprepared: false}}
    effects:
      - {stat: tactic_defence, add: 1, per: rank}
      - {stat: attack, add: -2, per: rank}
  full-defence:
    name: {hu: Teljes védekezés, en: Full defence}
    effects:
      - {stat: tactic_defence, add: 30, unless: {situation.no-retreat: true}}
      - {stat: tactic_defence, add: 15, when: {situation.no-retreat: true}}
      - {stat: wear_edge, whose: foe, at_most: -1}
      - {flag: [no_attack, no_shot, no_spell, no_skill]}
  seize-initiative:
    name: {hu: Kezdeményező, en: Seize the initiative}
    ranks: 2
    former_ranks: 10
    combines: [offensive, restrained, touch]
    effects:
      - {stat: initiative, add: 1, per: rank}
      - {stat: tactic_defence, add: -2, per: rank, when: {faced: false}}
  wait:
    name: {hu: Kiváró, en: Wait}
    combines: [offensive, restrained, touch, power-attack]
    needs: {1: {opponents: {at_most: 1}}}
    effects:
      - {stat: place, add: -1}
      - {stat: attack, add: 5, when: {opening: true, led: true, hurt: false}}
  tire:
    name: {hu: Fárasztó, en: Tire}
    switchable: true
    needs: {1: {edge: 0}}
    effects:
      - {stat: wear, add: 2, when: {edge: 0, shooting: false, free: false}}
      - {stat: tiring, add: 10, when: {edge: 0, shooting: false, free: false}}
  restrained:
    name: {hu: Visszafogott, en: Restrained}
    ranks: 3
    switchable: true
    effects:
      - {stat: attack, add: -10, per: rank}
      - {stat: damage_die, set: [10, 6, 0], unless: {shooting: true}}
      - {flag: weapon_only, when: {rank: 3, shooting: false}}
  charge:
    name: {hu: Roham, en: Charge}
    run_up: 5
    effects:
      - {stat: attack, add: 20, when: {opening: true}, unless: {situation.unnoticed: true}}
      - {stat: defence, add: -40, when: {exchanging: true}, unless: {first_blow: wounded}}
      - {stat: damage, add: 5, when: {opening: true, shooting: false}}
      - {stat: damage, whose: foe, add: 5, when: &answer {with_foe: true, answered: false, shooting: false}, unless: {first_blow: wounded}}
      - &own-wear {stat: wear_factor, at_least: 2, when: {opening: true}}
      - &foe-wear {stat: wear_factor, whose: foe, at_least: 2, when: *answer}
      - &own-loss {stat: loss_factor, at_least: 2, when: {opening: true, charge_doubles_table: true}}
      - &foe-loss {stat: loss_factor, whose: foe, at_least: 2, when: *answer, unless: {charge_doubles_table: false}}
      - &long {stat: attacks, at_most: 1, when: {movement: {at_most: 4}}}
  suicidal-charge:
    name: {hu: Öngyilkos roham, en: Suicidal charge}
    run_up: 5
    once: true
    effects:
      - {stat: attack, add: 25, when: {opening: true}, unless: {situation.unnoticed: true}}
      - {flag: painless, when: {opening: true}}
      - {stat: defence, add: -50, when: {exchanging: true}, unless: {first_blow: wounded}}
      - {stat: damage, add: 7, when: {opening: true, shooting: false}}
      - {stat: damage, whose: foe, add: 7, when: *answer, unless: {first_blow: wounded}}
      - *own-wear
      - *foe-wear
      - *own-loss
      - *foe-loss
      - *long
  power-attack:
    name: {hu: Támadás erőből, en: Power attack}
    ranks: 6
    needs:
      1: {feat.power-attack: 1, style: [sword, polearm, crush]}
      4: {feat.power-attack: 2}
    effects:
      - {stat: damage, add: 1, per: rank, unless: {shooting: true}}
      - {stat: attack, add: -3, per: rank}
  touch:
    name: {hu: Érintő, en: Touch}
    switchable: true
    effects:
      - {stat: weapon_attack, at_least: 0, when: {weapon: bare-hand}}
      - {flag: harmless, unless: {shooting: true}}
  aim:
    name: {hu: Célzás, en: Aim}
    ranks: 9
    ranged: true
    action: begin
    until: shot
    effects:
      - {stat: aim, add: 10, unless: {trait.bow: true}}
      - {stat: aim, add: [10, -10, -20, -30, -40, -50, -60, -70, -80], when: {trait.bow: true}}
  double-throw:
    name: {hu: "Páros, kétkezes hajítás", en: Double throw}
    ranged: true
    needs: {1: {style: throwing, hands: [1]}}
    effects:
      - {stat: missiles, set: 2}
      - {stat: aim, add: -30}
  ricochet:
    name: {hu: Pattanó lövés, en: Ricochet}
    ranged: true
    needs: {1: {style_level: 12}}
    note: {hu: Fedezék mögötti célt is elér., en: Reaches a target behind cover.}
    effects: [{stat: aim, add: -20}]
  dodge-shot:
    name: {hu: Szándékos kitérés lövés elől, en: Dodge a shot}
    effects: [{flag: [dodges, no_action]}]
