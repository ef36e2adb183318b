# The classic edition's figures. Rule data: CC BY-NC-SA 4.0, see NOTICE.
initiative: {roll: side, quick_bonus: [4, 8, 12]}

attack:
  die: 100
  fumble: 1
  critical: 100
  repeat_penalty: 10
  cleave_keeps_attack: true
  wear: [{die: small}, {die: large}, {die: large}, {die: large, add: 1}]
  style_bonus: [-30, -20, -10, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36]

damage:
  armour: coverage-roll
  multiple_hit: {step: 20, bonus: 3, most: 3}
  natural_one: true
  natural_one_hp: 1
  critical_bonus: 5
  graze: 5
  table:
    - {up_to: 0, hp: 0, defence: 10}
    - {up_to: 5, hp: 1, defence: 10}
    - {up_to: 10, hp: 3, defence: 10}
    - {up_to: 15, hp: 6, defence: 15}
    - {up_to: 20, hp: 10, defence: 20}
    - {up_to: 25, hp: 15, defence: 30}
    - {up_to: 30, hp: 21, defence: 40}
    - {up_to: 35, hp: 28, defence: 50}
    - {up_to: 40, hp: 36, defence: 60}
    - {up_to: 45, hp: 45, defence: 70}
    - {up_to: 50, hp: 55, defence: 80}

wounds:
  pain: [0, 10, 20, 30]
  stun: running
  stun_is_wound: true
  dying_at_once: true
  stabilise_with: sensitivity

recovery:
  hp_a_day: [1, 1]
  stun_an_hour: [1, 2]
  care: [6, 9, 12, 15]
  wound_loss: share
  rest_needs_peace: false
  victory: 10
  victory_by: values
  victory_margin: 20
  victory_heals_wound_loss: true

checks:
  risk_first: true
  unrolled: [strength]
  missing_feat: -3
  feat_rank_bonus: 2

grips: {unmet: refuse, reach: longer, second_hand_hits: [3, 2], draw_margin: 10, draw_costs_attack: true}
declaring: {shift_limit: 30, long_charge: true}
hm_per_level: 3
creation:
  hm_cost: 2
  cm_cost: 2
  more_points: 2
  every: 4
  hm_gap: 3
  cm_a_level: 4
  secondary_skills: [riding, air_riding, physiology]
  secondary_feats: [sprint]
  mystic_feats: [dragon-fist, living-weapon, magic-marksman, swift-magic-missile]
  growth: {initiative: 1, attack: 5, defence: 5, aim: 3, damage: 0.3, hp: 0.03, spell: 0.7, heal: 0.35}

manoeuvring:
  execution_bonus: 20
  point_worth: 2
  most_points: [2, 2]
  points_spent: if-contested
  points_return_with_rest: false
  interrupt_wears: true
  failure_wears: false
  tactics: [offensive, seize-initiative, wait]

skills:
  crush: {name: {hu: Zúzás, en: Crushing weapons}, aliases: [smashing], physical: true, style: melee}
  magic_aim: {name: {hu: Mágikus lövészet, en: Magical aim}, aliases: [Mágikus célzás], style: ranged}
  headhunter_tradition: {name: {hu: Fejvadász tradíció, en: Headhunter tradition}, aliases: [fejvadász]}
  slan_tradition: {name: {hu: Slan tradíció, en: Slan tradition}, aliases: [slan]}
  amund_tradition: {name: {hu: Amund tradíció, en: Amund tradition}, aliases: [amund]}
  physiology: {name: {hu: Élettan, en: Physiology}}

formula:
  - {stat: hp, add: 12}
  - {stat: hp, add: 2, per: toughness}
  - {stat: pain_relief, add: 1, per: self_control}
  - {stat: pain_relief, add: 1, per: skill.pain_tolerance}
  - {stat: movement, add: 5}
  - {stat: [movement, initiative], add: 1, per: quickness}
  - {stat: initiative, add: 1, per: intelligence}
  - {stat: initiative, add: 1, per: level}
  - {stat: initiative, add: 1, per: hm_initiative}
  - {stat: initiative, add: 1, per: style_initiative}
  - {stat: attack, add: 20}
  - {stat: defence, add: 120}
  - {stat: aim, add: -30}
  - {stat: attack, add: 2, per: strength}
  - {stat: [attack, defence], add: 2, per: dexterity}
  - {stat: [attack, defence], add: 2, per: quickness}
  - {stat: aim, add: 2, per: self_control}
  - {stat: [attack, defence, aim], add: 1, per: style_bonus}
  - {stat: attack, add: 1, per: hm_attack}
  - {stat: defence, add: 1, per: hm_defence}
  - {stat: aim, add: 1, per: hm_aim}
  - {stat: attack, add: 1, per: weapon_attack}
  - {stat: defence, add: 1, per: weapon_defence}
  - {stat: [attack, defence], add: 1, per: quality}
  - {stat: aim, add: 1, per: quality, unless: {style: throwing}}
  - {stat: aim, add: 1, per: quality, when: {style: throwing, quality: {at_most: 0}}}
  - {stat: defence, add: 1, per: shield_defence}
  - {stat: defence, add: 1, per: parry_defence}
  - {stat: defence, add: 1, per: tactic_defence}
  - {stat: [attack, defence], add: -1, per: armour_penalty}
  - {stat: attack, add: -1, per: shield_penalty}
  - {stat: armour_penalty, add: 1, per: encumbrance}
  - {stat: armour_penalty, at_least: 30, when: {heavy: true}, unless: {feat.armour-use: 1}}
  - {stat: shield_penalty, add: 10, when: {shield: small-shield}}
  - {stat: shield_penalty, add: 15, when: {shield: medium-shield}}
  - {stat: shield_penalty, add: 20, when: {shield: large-shield}}
  - {stat: [encumbrance, armour_penalty, shield_penalty, armour, movement], at_least: 0}
  - {stat: [cell, multiplier, range, divisor], at_least: 1}
  - {stat: dodge, add: 1}
  - {stat: dodge, add: 1, when: {trait.bow: true}}
  - {stat: dodge, add: 2, when: {trait.crossbow: true}}
  - {stat: manoeuvre_base, add: 0.1, per: hm_total, round: up}
  - {stat: manoeuvre_points, add: 1, per: styles_a_level, round: up}
  - {stat: manoeuvre_points, at_least: 1, at_most: 4}
  - {stat: contest, add: 1, per: manoeuvre_base}

general:
  untrained-shield:
    name: {hu: Képzetlen pajzshasználat, en: Untrained with a shield}
    effects: [{stat: shield_defence, times: 0.5, unless: {feat.shield-use: 1}}]
  untrained-armour:
    name: {hu: Képzetlen nehézvértviselet, en: Untrained in heavy armour}
    effects: [{stat: initiative, add: -6, when: {heavy: true}, unless: {feat.armour-use: 1}}]
  damage-type:
    name: {hu: Sebzés jellege, en: Damage type}
    effects:
      - {stat: attack, add: -10, when: {type_use: secondary}}
      - {stat: attack, add: -20, when: {type_use: lacking}}
  curved:
    name: {hu: Íves penge, en: Curved blade}
    effects: [{stat: damage, add: 2, when: {trait.curved: true, foe.armoured: false}}]
  two-weapons:
    name: {hu: Két fegyver, en: Two weapons}
    effects:
      - {stat: [attack, defence], add: -10, when: {grip: two-weapons}, unless: {feat.two-weapon-fighting: 1}}
      - {stat: frame, add: 1, when: {grip: two-weapons}, unless: {feat.two-weapon-fighting: 1, oversize: 1}}
      - {stat: oversize, set: 1, when: {grip: two-weapons, blade: 1.01}}
      - {stat: oversize, set: 1, when: {grip: two-weapons, other_blade: 1, strength: {at_most: 1}}}
      - {stat: [weapon_attack, weapon_defence], times: 0, when: {oversize: 1}}
  felling-stroke:
    name: {hu: Leterítő csapás, en: Felling stroke}
    note: {hu: "A harcmodor 15. szintjétől, az attack.felling_stroke beállítással. Ha a győztes a 0 ÉP-t választja, azt a KM írja be.", en: "From style level 15, with the option attack.felling_stroke. If the victor chooses 0 ÉP, the game master enters it."}
    triggers:
      - at: wound
        when: {felling_stroke: true, style_level: 15, level_gap: 1}
        then: [{state: unconscious}, {fatigue_columns: 4}]
  still-target:
    name: {hu: Mozdulatlan célpont, en: Still target}
    effects:
      - {flag: defenceless, when: {down: true}}
      - {stat: fixed_defence, add: 20}
  size:
    name: {hu: Méret, en: Size}
    effects:
      - {stat: fixed_defence, add: -30, when: {size: 6}}
      - {stat: fixed_defence, add: -10, when: {size: [5]}}
      - {stat: fixed_defence, add: 20, when: {size: [3]}}
      - {stat: fixed_defence, add: 40, when: {size: [2]}}
      - {stat: fixed_defence, add: 60, when: {size: [1]}}
  wound-checks:
    name: {hu: Sebesülés, en: Wounds}
    effects:
      - {stat: check, add: -2, per: column, when: {checking: skill, physical: true}}
      - {stat: check, add: 2, when: {checking: skill, physical: true}}
      - {stat: check, add: -1, when: {checking: skill, physical: false, column: [3]}}
      - {stat: check, add: -3, when: {checking: skill, physical: false, column: 4}}
  burden:
    name: {hu: Vért és pajzs, en: Armour and shield}
    effects:
      - {stat: check, add: -0.2, per: encumbrance, round: up, when: {checking: skill, physical: true}}
      - {stat: check, add: -1, when: {checking: skill, physical: true, shield: small-shield}}
      - {stat: check, add: -3, when: {checking: skill, physical: true, shield: medium-shield}}
      - {stat: check, add: -6, when: {checking: skill, physical: true, shield: large-shield}}
      - {stat: check, add: -2, when: {checking: attribute, physical: true, shield: medium-shield}, unless: {poison: true}}
      - {stat: check, add: -4, when: {checking: attribute, physical: true, shield: large-shield}, unless: {poison: true}}
      - {stat: check, add: -2, when: {checking: skill, physical: true, slung_shield: medium-shield}}
      - {stat: check, add: -4, when: {checking: skill, physical: true, slung_shield: large-shield}}
      - {stat: check, add: -1, when: {checking: attribute, physical: true, slung_shield: medium-shield}, unless: {poison: true}}
      - {stat: check, add: -3, when: {checking: attribute, physical: true, slung_shield: large-shield}, unless: {poison: true}}

battle_rules:
  attack: {round_to: 10}
  damage:
    armour: half-covered
    table:
      - {up_to: 0, hp: 0, defence: 0}
      - {up_to: 10, hp: 6, defence: 0}
      - {up_to: 20, hp: 12, defence: 0}
      - {up_to: 30, hp: 20, defence: 0}
      - {up_to: 31, hp: 20, defence: 0, kills: true}
  general:
    battle:
      name: {hu: Csataszabályok, en: Battle rules}
      effects:
        - {stat: attack, add: 20, unless: {fresh: true}}
        - {stat: [wear_factor, loss_factor], at_most: 0}

ranged:
  low_multiplier: one
  repeat_penalty: 10
  improvised: improvised-object
  unsuited: improvised-throw
  aimed_spell: magic-missile
  dodge:
    before_shot: false
    beyond: 4
    contact: 4
    classes: [{8: 3, 7: 6, 6: 9, 5: 12}, {8: 5, 7: 10, 6: 15, 5: 20}, {8: 10, 7: 20, 6: 30, 5: 40}]
  factors:
    target:
      slow: {name: {hu: "Lassú, egyenletes cél", en: "Slow, steady target"}, value: 5}
      still: {name: {hu: Álló cél, en: Still target}, value: 3}
      fast: {name: {hu: "Gyors, egyenletes cél", en: "Fast, steady target"}, value: 8}
      erratic: {name: {hu: Kiszámíthatatlan cél, en: Erratic target}, value: 15}
      fighting: {name: {hu: Egy harcoló, en: One fighter in a melee}, value: 20}
      anyone: {name: {hu: Bárki a harcolók közül, en: Anyone in a melee}, value: 5, anyone: true}
    shooter:
      still: {name: {hu: Álló lövész, en: Still shooter}, value: 0}
      walking: {name: {hu: Sétálva, en: Walking}, value: 2}
      jogging: {name: {hu: Lassú futásból, en: Running slowly}, value: 5}
      sprinting: {name: {hu: Rohanva, en: Sprinting}, value: 10}
    size:
      human: {name: {hu: Ember, en: Human}, value: 0}
      coin: {name: {hu: Érme, en: Coin}, value: 7}
      apple: {name: {hu: Alma, en: Apple}, value: 5}
      head: {name: {hu: "Fej, macska", en: "Head, cat"}, value: 4, target: {size: [1, 2]}}
      dwarf: {name: {hu: "Törpe, gyerek", en: "Dwarf, child"}, value: 1, target: {size: [3]}}
      ogre: {name: {hu: "Ogár, ló oldalról", en: "Ogre, horse side-on"}, value: -1, target: {size: [5]}}
      rider: {name: {hu: Lovas, en: Rider}, value: -2, target: {situation.mounted: true}}
      giant: {name: {hu: Óriás, en: Giant}, value: -2, target: {size: 6}}
    light:
      day: {name: {hu: Nappal, en: Daylight}, value: 0}
      dusk: {name: {hu: Szürkület, en: Dusk}, value: 2}
    visibility:
      clear: {name: {hu: Tisztán látszik, en: Clear}, value: 0}
      blurred: {name: {hu: Elmosódott, en: Blurred}, value: 3}
      faint-noisy: {name: {hu: "Alig látszik, zajos", en: "Barely seen, noisy"}, value: 6}
      faint-silent: {name: {hu: "Alig látszik, csendes", en: "Barely seen, silent"}, value: 15}
      unseen-noisy: {name: {hu: "Nem látszik, zajos", en: "Unseen, noisy"}, value: 15, blind: true}
      unseen-silent: {name: {hu: "Nem látszik, csendes", en: "Unseen, silent"}, value: 0, only_critical: true}
    wind:
      calm: {name: {hu: Szélcsend, en: Calm}, value: 0}
      strong: {name: {hu: Nagyon erős szél, en: Very strong wind}, value: 4}
      storm: {name: {hu: Vihar, en: Storm}, value: 8}
      hurricane: {name: {hu: Orkán, en: Hurricane}, value: 0, impossible: true}
