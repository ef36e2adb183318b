# The 2026 edition's figures. Rule data: CC BY-NC-SA 4.0, see NOTICE.
initiative: {roll: individual, quick_bonus: [2, 4, 6]}

attack:
  die: 20
  wear: [{die: tens}, {die: tens, add: 1}, {die: tens, add: 2}, {die: tens, add: 2}]
  style_bonus: [-9, -6, -3, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]

damage:
  armour: always
  hit_loss: 3
  multiple_hit: {step: 5, bonus: 3}
  advantage_from: [16, 20]

wounds:
  pain: [0, 3, 6, 9]
  stun: per-blow
  stun_is_wound: false
  dying_at_once: false
  stabilise_with: intelligence

recovery:
  hp_a_day: [2, 4]
  stun_an_hour: [2, 4]
  care: [6, 9, 12]
  npc_share: 0.5
  wound_loss: per-wound
  victory: 3
  victory_by: level
  victory_margin: 2
  victory_heals_wound_loss: false

checks: {magic: {die: 20, base: 10, factor: 2, attribute: self_control}, risk_first: false}
grips: {unmet: warn, reach: sum, draw_margin: 3, draw_check: 12, minor_act: 0.5}
declaring: {}
szilank: {most: 3, hp: 3, start: 1}

hazards:
  fall:
    landing:
      attributes: [dexterity, toughness]
      skill: acrobatics
      targets: [5, 6, 8, 9, 11, 12, 15, 16, 17, 18, 19, 21, 23, 25, 27]
      relief: {9: 3, 12: 6, 15: 99}
      bonus: -10

manoeuvring:
  execution_bonus: 4
  point_worth: 1
  most_points: [4, 2]
  points_spent: always
  points_return_with_rest: true
  per_round: 1
  interrupt_wears: false
  failure_wears: true
  tactics: [offensive, single-attack]

hm_per_level: 1
creation:
  hm_cost: 6
  cm_cost: 6
  more_points: 1
  every: 2
  hm_skills: [formation_fighting]
  hm_gap: 0.5
  cm_a_level: 2
  secondary_skills: [riding, air_riding]
  secondary_feats:
    [infravision, ultravision, hardy, fakir, poison-resistant, sprint, running, tiny-creature,
     large-creature, blind, deaf, lasting-injury]
  mystic_feats: [spell-range, moving-target-magic]
  growth: {initiative: 1, attack: 2.3, defence: 2.4, aim: 1.5, damage: 0.3, hp: 0.03, spell: 0.7, heal: 0.7}

skills:
  crush: {name: {hu: Rombolás, en: Crushing weapons}, aliases: [smashing, Zúzás], physical: true, style: melee}
  whip: {name: {hu: Ostorharc, en: Whips}, physical: true, style: melee}
  magic_aim: {name: {hu: Mágikus célzás, en: Magical aim}, style: ranged}

formula:
  - {stat: hp, add: 28}
  - {stat: hp, add: 4, per: toughness}
  - {stat: pain_relief, add: 0.5, per: skill.pain_tolerance, when: {skill.pain_tolerance: {at_least: 4, at_most: 9}}}
  - {stat: pain_relief, add: -1, when: {skill.pain_tolerance: {at_least: 4, at_most: 9}}}
  - {stat: pain_relief, add: 1, per: skill.pain_tolerance, when: {skill.pain_tolerance: 10}}
  - {stat: pain_relief, add: -6, when: {skill.pain_tolerance: 10}}
  - {stat: movement, add: 5}
  - {stat: [movement, initiative], add: 1, per: quickness}
  - {stat: initiative, add: 1, per: intelligence}
  - {stat: initiative, add: 1, per: level}
  - {stat: initiative, add: 1, per: hm_initiative}
  - {stat: initiative, add: 1, per: style_initiative}
  - {stat: attack, add: 10}
  - {stat: defence, add: 30}
  - {stat: aim, add: -15}
  - {stat: attack, add: 1, per: strength}
  - {stat: [attack, defence], add: 1, per: dexterity}
  - {stat: [attack, defence], add: 1, per: quickness}
  - {stat: aim, add: 1, per: self_control, unless: {style: magic_aim}}
  # The official app adds a ranged weapon's whole Idea. The book's figure is general.weapon-idea.
  - {stat: aim, add: 1, per: quality, when: {as_app: true}, unless: {style: magic_aim}}
  - {stat: aim, add: 1, per: level, when: {style: magic_aim}}
  - {stat: aim, add: 1, per: quickness, when: {style: magic_aim}}
  - {stat: aim, add: 1, per: intelligence, when: {style: magic_aim}}
  - {stat: attack, add: 1, per: hm_attack}
  - {stat: defence, add: 1, per: hm_defence}
  - {stat: aim, add: 1, per: hm_aim}
  - {stat: [attack, defence, aim], add: 1, per: style_bonus}
  - {stat: attack, add: 1, per: weapon_attack}
  - {stat: defence, add: 1, per: weapon_defence}
  - {stat: defence, add: 1, per: shield_defence}
  - {stat: defence, add: 1, per: parry_defence}
  - {stat: defence, add: 1, per: tactic_defence}
  - {stat: tactic_defence, at_least: -10, at_most: 10}
  - {stat: attack, add: -1, per: armour_penalty}
  - {stat: attack, add: -1, per: shield_penalty}
  - {stat: armour_penalty, add: 1, per: encumbrance, when: {armour_class: rigid}}
  - {stat: shield_penalty, add: 3, when: {grip: shield, shield: small-shield}}
  - {stat: shield_penalty, add: 6, when: {grip: shield, shield: medium-shield}}
  - {stat: shield_penalty, add: 9, when: {grip: shield, shield: large-shield}}
  - {stat: overload, add: 1, per: load}
  - {stat: overload, add: -2, when: {load: 0}}
  - {stat: overload, add: -1, per: strength, when: {load: 0}}
  - {stat: [attack, frame], add: -1, per: overload, unless: {shooting: true}}
  - {stat: frame, add: -1, per: encumbrance, unless: {shooting: true}}
  # The official app gives the weak some MGT even without armour. Only a sheet shows it.
  - {stat: encumbrance, add: -1, per: strength, when: {armoured: false, worn: true, in_fight: false}}
  - {stat: [encumbrance, overload, armour_penalty, shield_penalty, movement, frame], at_least: 0}
  - {stat: armour, at_least: 0}
  - {stat: [cell, range, divisor], at_least: 1}
  - {stat: dodge, add: 1, per: divisor}
  - {stat: manoeuvre_base, add: 0.1, per: hm_total, round: up}
  - {stat: manoeuvre_points, add: 2, per: styles_a_level, round: up, unless: {npc: true}}
  - {stat: contest, add: 1, per: manoeuvre_base}

general:
  several-attacks:
    name: {hu: Több támadás, en: Several attacks}
    effects:
      - {stat: attack, add: -3, when: {attacks: 2}, unless: {free: true}}
      - {stat: attack, add: -3, when: {cleaving: true}}
  damage-type:
    name: {hu: Sebzés jellege, en: Damage type}
    effects:
      - {stat: damage_advantage, add: -1, when: {type_use: secondary}}
      - {stat: damage_advantage, add: -2, when: {type_use: lacking}}
      - {stat: damage_advantage, add: 1, when: {type_use: [secondary, lacking], style_level: 12, shooting: false}}
      - {stat: damage_advantage, add: 1, when: {type_use: lacking, style_level: 15, shooting: false}}
      - {stat: damage, add: 3, when: {damage_type: piercing, struck_structure: [none, cloth, gambeson, leather, mail]}}
      - {stat: damage, add: 1, when: {damage_type: slashing, struck_structure: [none, cloth, gambeson]}}
      - {stat: damage, add: 3, when: {damage_type: crushing, struck_structure: [mail, scale, plate]}}
  curved:
    name: {hu: Íves penge, en: Curved blade}
    effects:
      - {stat: damage, add: 1, when: {trait.curved: true, damage_type: slashing, struck_structure: none}}
      - {stat: damage, add: 2, when: {trait.curved: true, damage_type: crushing, struck_structure: none}}
  two-weapons:
    name: {hu: Két fegyver, en: Two weapons}
    effects:
      - {stat: [attack, defence], add: -3, when: {grip: two-weapons}, unless: {feat.two-weapon-fighting: 1}}
      - {stat: frame, add: 1, when: {grip: two-weapons}}
      - {stat: frame, add: -2, per: total_blade, when: {grip: two-weapons}}
      - {stat: [weapon_attack, weapon_defence], times: 0, when: {grip: two-weapons, total_blade: 2.01}}
  # The official app leaves these three out, so they count in a fight and not on a sheet.
  weapon-idea:
    name: {hu: Fegyver Ideája, en: Weapon quality}
    effects:
      - {stat: attack, add: 0.5, per: quality, round: up, when: {in_fight: true, quality: 1}}
      - {stat: attack, add: 0.5, per: quality, when: {in_fight: true, quality: {at_most: -1}}}
      - {stat: defence, add: 0.5, per: quality, when: {in_fight: true, quality: 1}}
      - {stat: defence, add: 0.5, per: quality, round: up, when: {in_fight: true, quality: {at_most: -1}}}
      - {stat: damage, add: 1, per: quality, when: {in_fight: true, shooting: false}}
      - {stat: aim, add: 0.5, per: quality, round: up, when: {quality: 1}, unless: &no-idea {as_app: true, style: magic_aim}}
      - {stat: aim, add: 0.5, per: quality, when: {quality: {at_most: -1}}, unless: *no-idea}
      - {stat: damage, add: 1, per: quality, when: {shooting: true}, unless: *no-idea}
  large-shield:
    name: {hu: Nagy pajzs hosszú pengével, en: Large shield with a long blade}
    effects:
      - {stat: attack, add: -6, per: blade, when: &long {in_fight: true, grip: shield, shield: large-shield, blade: 0.5}}
      - {stat: attack, add: 3, when: *long}
  lunir:
    name: {hu: Lunír, en: Lunir}
    effects: [{stat: armour, add: 10, when: {in_fight: true, metal: lunir, piece.cuirass: true}}]
  no-cuirass:
    name: {hu: Vért mellvért nélkül, en: Armour without a cuirass}
    effects:
      - {stat: armour, set: 0, when: &open {armoured: true, piece.cuirass: false}, unless: {structure: other}}
      # A bare spot would miss natural armour too.
      - {flag: bare_spot, whose: foe, when: *open, unless: {structure: other, feat.natural-armour: 1}}
  size:
    name: {hu: Lények méret különbsége, en: Difference in size}
    effects:
      - {stat: wear, add: 1, per: size_gap, when: {size_gap: 1}, unless: {situation.size-difference: true}}
      - {stat: contest, add: 3, per: size_gap, when: {grappling: true, size_gap: 1}}
      - {flag: no_manoeuvre, when: {grappling: true, size_gap: {at_most: -1}}, unless: {manoeuvre: leave-close-combat}}
  felling-stroke:
    name: {hu: Leterítő csapás, en: Felling stroke}
    note: {hu: "A harcmodor 15. szintjétől, az attack.felling_stroke beállítással. Ha a győztes a 0 ÉP-t választja, azt a KM írja be.", en: "From style level 15, with the option attack.felling_stroke. If the victor chooses 0 ÉP, the game master enters it."}
    triggers:
      - at: wound
        when: {felling_stroke: true, style_level: 15, level_gap: 1}
        then: [{state: unconscious}, {fatigue_columns: 4}]
  still-target:
    name: {hu: Mozdulatlan célpont, en: Still target}
    effects: [{flag: defenceless, when: {down: true}, unless: {status.shaken: 3}}]
  wound-checks:
    name: {hu: Sérült, en: Wounded}
    effects:
      - {stat: check_advantage, add: -1, when: {column: 3}}
      - {stat: check_advantage, add: -1, when: {column: 4}}
      - {flag: check_fails, when: {down: true}}
  burden:
    name: {hu: Mozgásgátló Tényező, en: Encumbrance}
    effects:
      - {stat: hindrance, add: 1, per: encumbrance, unless: {armour_class: rigid}}
      - {stat: hindrance, add: 1, per: armour_penalty}
      - {stat: check_advantage, add: -1, when: {physical: true, hindrance: 8}, unless: {poison: true}}
      - {stat: check_advantage, add: -1, when: {physical: true, hindrance: 11}, unless: {poison: true}}
      - {stat: check_advantage, add: -1, when: {physical: true, shield: medium-shield}, unless: {poison: true}}
      - {stat: check_advantage, add: -2, when: {physical: true, shield: large-shield}, unless: {poison: true}}
      - {flag: check_fails, when: {physical: true, hindrance: 14}, unless: {poison: true}}

battle_rules:
  general:
    battle:
      name: {hu: Csataszabályok, en: Battle rules}
      effects:
        - {stat: attack, add: 7, unless: {fresh: true}}
        - {stat: damage, add: 5, unless: {fresh: true}}
        - {stat: [wear_factor, loss_factor], at_most: 0}
        - {flag: no_manoeuvre}

ranged:
  low_multiplier: add
  improvised: improvised-object
  unsuited: unsuited-weapon
  aimed_spell: spell-range-i
  volley: {style: archery, base: 10, metres: 20, levels: 3, step: 3, shields: {small-shield: 3, medium-shield: 6, large-shield: 9}}
  dodge:
    skill: acrobatics
    before_shot: true
    failed: failed-dodge
    beyond: 6
    contact: 9
    classes:
      - {15: 1, 12: 2, 9: 3}
      - {18: 1, 15: 2, 12: 3, 9: 4}
      - {21: 2, 18: 4, 15: 6, 12: 8, 9: 10}
      - {21: 5, 18: 10, 15: 15, 12: 20, 9: 25}
      - {21: 10, 18: 20, 15: 30, 12: 40, 9: 50}
  factors:
    target:
      slow: {name: {hu: "Lassú, egyenletes cél", en: "Slow, steady target"}, value: 2}
      still: {name: {hu: Álló cél, en: Still target}, value: 1}
      fast: {name: {hu: "Gyors, egyenletes cél", en: "Fast, steady target"}, value: 3}
      erratic: {name: {hu: Kiszámíthatatlan cél, en: Erratic target}, value: 4}
      fighting: {name: {hu: Egy harcoló, en: One fighter in a melee}, value: 5, strays: anyone}
      anyone: {name: {hu: Bárki a harcolók közül, en: Anyone in a melee}, value: 2, anyone: true}
      failed-dodge: {name: {hu: Rontott kitérés, en: Failed dodge}, value: 3}
    shooter:
      still: {name: {hu: Álló lövész, en: Still shooter}, value: 0}
      walking: {name: {hu: Sétálva, en: Walking}, value: 1}
      jogging: {name: {hu: Lassú futásból, en: Jogging}, value: 2}
      sprinting: {name: {hu: Rohanva, en: Sprinting}, value: 3}
    size:
      human: {name: {hu: Ember, en: Human}, value: 0}
      giant: {name: {hu: Óriás, en: Giant}, value: -3, target: {size: 6}}
      rider: {name: {hu: "Lovas, bölény", en: "Rider, bison"}, value: -2, target: {situation.mounted: true}}
      ogre: {name: {hu: "Ogár, ló oldalról", en: "Ogre, horse side-on"}, value: -1, target: {size: [5]}}
      dwarf: {name: {hu: "Törpe, fél fedezék", en: "Dwarf, half cover"}, value: 1, target: {size: [3]}}
      head: {name: {hu: "Fej, macska", en: "Head, cat"}, value: 2, target: {size: [1, 2]}}
      apple: {name: {hu: Alma, en: Apple}, value: 3}
      coin: {name: {hu: Érme, en: Coin}, value: 4}
    visibility:
      clear: {name: {hu: Tisztán látszik, en: Clear}, value: 0}
      blurred: {name: {hu: "Szürkület, elmosódott", en: "Dusk, blurred"}, value: 1}
      faint-noisy: {name: {hu: "Alig látszik, zajos", en: "Barely seen, noisy"}, value: 2}
      faint-silent: {name: {hu: "Alig látszik, csendes", en: "Barely seen, silent"}, value: 5}
      unseen-noisy: {name: {hu: "Nem látszik, zajos", en: "Unseen, noisy"}, value: 5, blind: true}
      unseen-silent: {name: {hu: "Nem látszik, csendes", en: "Unseen, silent"}, value: 99, impossible: true}
    wind:
      calm: {name: {hu: Szélcsend, en: Calm}, value: 0}
      light: {name: {hu: Enyhe szél, en: Light wind}, value: 1}
      strong: {name: {hu: Erős szél, en: Strong wind}, value: 2}
      storm: {name: {hu: Vihar, en: Storm}, value: 3}
      hurricane: {name: {hu: Orkán, en: Hurricane}, value: 99, impossible: true}
