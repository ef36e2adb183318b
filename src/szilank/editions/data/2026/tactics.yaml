# Rule data: CC BY-NC-SA 4.0, see NOTICE.
tactics:
  offensive:
    name: {hu: Támadó, en: Offensive}
    ranks: 6
    combines: [seize-initiative, single-attack, touch, wait, extra-attack]
    needs: {1: {situation.sneak-attack: false}, 4: &four {best_style: 6}, 5: &five {best_style: 9}, 6: &six {best_style: 12}}
    effects:
      - {stat: attack, add: 1, per: rank}
      - {stat: tactic_defence, add: -2, per: rank}
  defensive:
    name: {hu: Védő, en: Defensive}
    ranks: 6
    combines: [single-attack, touch]
    needs: {1: {situation.sneak-attack: false, foe.situation.surprise: false}, 4: *four, 5: *five, 6: *six}
    effects:
      - {stat: tactic_defence, add: 1, per: rank, unless: {foe.situation.surprise: true}}
      - {stat: attack, add: -2, per: rank}
  seize-initiative:
    name: {hu: Kezdeményező, en: Seize the initiative}
    aliases: [initiative]
    ranks: 6
    combines: [single-attack, touch, restrained]
    needs: {1: &noticed {situation.sneak-attack: false}, 4: *four, 5: *five, 6: *six}
    effects:
      - {stat: initiative, add: 1, per: rank}
      - {stat: tactic_defence, add: -1, per: rank, when: {faced: false}}
  power-attack:
    name: {hu: Támadás erőből, en: Power attack}
    ranks: 6
    combines: [single-attack, wait, extra-attack]
    needs: {1: &no-whip {situation.sneak-attack: false, style: [close, sword, crush, polearm]}, 4: *four, 5: *five, 6: *six}
    effects:
      - {stat: attack, add: -1, per: rank}
      - {stat: damage, add: 1, per: rank, unless: {shooting: true}}
  single-attack:
    name: {hu: 1 támadás, en: Single attack}
    combines: [touch, wait, restrained]
    needs: {1: {situation.sneak-attack: false, attacks: 2}}
    effects:
      - {stat: attacks, at_most: 1, unless: {shooting: true}}
  touch:
    name: {hu: Érintő, en: Touch}
    switchable: true
    combines: [wait, extra-attack]
    needs: {1: *noticed}
    effects:
      - {stat: attack, add: 3}
      - {flag: harmless, unless: {shooting: true}}
  wait:
    name: {hu: Kiváró, en: Wait}
    combines: [restrained, feign-weakness]
    needs: {1: {situation.sneak-attack: false, opponents: {at_most: 1}}}
    effects:
      - {stat: place, add: -1}
      - {stat: attack, add: 3, when: {opening: true, led: true, hurt: false}}
  extra-attack:
    name: {hu: Plusz támadás, en: Extra attack}
    needs: {1: *noticed}
    effects:
      - {stat: attacks, add: 1, unless: {shooting: true}}
      - {stat: toll, add: 3}
  restrained:
    name: {hu: Visszafogott, en: Restrained}
    ranks: 3
    switchable: true
    combines: [feign-weakness]
    needs: {1: *noticed}
    effects:
      - {stat: attack, add: -3, per: rank}
      - {stat: damage_advantage, add: [-1, -2, null], unless: {shooting: true}}
      - {stat: damage_die, set: [null, null, 0], unless: {shooting: true}}
  feign-weakness:
    name: {hu: Tettetés, en: Feign weakness}
    needs: {1: *noticed}
    note: {hu: "Csak olyan ellenféllel szemben, aki még nem látott harcolni.", en: Only against a foe who has never seen you fight.}
    triggers:
      - at: round-start
        when: {round: [1]}
        check: {attribute: dexterity, target: 15}
        then: [{to: self, impose: status.feigning}]
  tire:
    name: {hu: Fárasztás, en: Tire}
    switchable: true
    needs: {1: {situation.sneak-attack: false, edge: 0, foe.situation.invisible-partly: false, foe.situation.invisible-fully: false}}
    effects:
      - {stat: attacks, at_most: 1, unless: {shooting: true}}
      - {flag: no_roll, when: &able {edge: 0, shooting: false, free: false}}
      - {stat: tiring, add: 2, when: *able}
      - {stat: tiring, add: 1, when: {edge: 1, shooting: false, free: false}}
  charge:
    name: {hu: Roham, en: Charge}
    run_up: 5
    needs: {1: *no-whip}
    effects:
      - {stat: attack, add: 4, when: {opening: true}}
      - {stat: tactic_defence, add: -8, when: {exchanging: true}, unless: &landed {first_blow: [hit, wounded]}}
      - {stat: damage, add: 5, when: {opening: true, shooting: false}}
      - {stat: damage, whose: foe, add: 5, when: &answer {with_foe: true, answered: false, shooting: false}, unless: *landed}
      - &own-loss {stat: [wear_factor, loss_factor], at_least: 2, when: {opening: true}}
      - &foe-loss {stat: [wear_factor, loss_factor], whose: foe, at_least: 2, when: *answer}
  suicidal-charge:
    name: {hu: Öngyilkos roham, en: Suicidal charge}
    aliases: [reckless-charge]
    run_up: 5
    once: true
    needs: {1: *no-whip}
    effects:
      - {stat: attack, add: 5, when: {opening: true}}
      - {flag: painless, when: {opening: true}}
      - {stat: tactic_defence, add: -10, when: {exchanging: true}, unless: *landed}
      - {stat: damage, add: 7, when: {opening: true, shooting: false}}
      - {stat: damage, whose: foe, add: 7, when: *answer, unless: *landed}
      - *own-loss
      - *foe-loss
  full-defence:
    name: {hu: Teljes védekezés, en: Full defence}
    needs: {1: *noticed}
    effects:
      - {stat: tactic_defence, add: 8, unless: {situation.no-retreat: true}}
      - {stat: tactic_defence, add: 3, when: {situation.no-retreat: true}}
      - {stat: wear_edge, whose: foe, at_least: 0, at_most: 0}
      - {flag: [no_attack, no_shot, no_spell]}
  held-aim:
    name: {hu: Kitartott célzás, en: Held aim}
    aliases: [aim]
    ranks: 9
    ranged: true
    action: begin
    until: shot
    needs: {1: {style: [archery, crossbows]}}
    effects:
      - {stat: aim, add: 3, when: {style: crossbows}}
      - {stat: aim, add: [3, -3, -6, -9, -12, -15, -18, -21, -24], when: {trait.bow: true}}
  double-throw:
    name: {hu: Páros kétkezes hajítás, en: Double throw}
    aliases: [paired-throw]
    ranged: true
    needs: {1: {style: throwing, hands: [1]}}
    effects:
      - {stat: missiles, set: 2}
      - {stat: aim_advantage, add: -1}
  ricochet:
    name: {hu: Pattanó lövés, en: Ricochet}
    ranged: true
    needs: {1: {style: [throwing, archery, crossbows], style_level: 12}}
    note: {hu: Fedezék mögötti célt is elér., en: Reaches a target behind cover.}
    effects: [{stat: aim, add: -7}]
  dodge-shot:
    name: {hu: Lövéskitérés, en: Dodge a shot}
    effects: [{flag: [dodges, no_action]}]
