# What the editions share. Rule data: CC BY-NC-SA 4.0, see NOTICE.
roles:
  bare_hand: bare-hand
  default_style: sword
  mastery: weapon-mastery
  quick_initiative: quick-initiative
  two_weapon_fighting: two-weapon-fighting
  pain_tolerance: pain_tolerance
  medicine: medicine
  quick_draw: quick-draw
  guarding: guarding
  lost_attack: attack-lost
  undead: undead
  power_attack: power-attack
  charge: charge
  damage_type_rule: damage-type
  cuirass: cuirass
  guards: [forearms, shins]
  default_metal: steel
  default_workmanship: average
  prone: prone
  fled: withdrawn
  surrendered: surrendered
  disengage: disengage
  from_behind: from-behind
  chase: chase
  mounted: mounted
  riding: riding

initiative:
  style_table: [-6, -4, -2, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]

positions: {back_line: 5, crowd: 6, holds: 2}
ranged: {in_melee: fighting}

attributes:
  strength: {name: {hu: Erő, en: Strength}}
  toughness: {name: {hu: Edzettség, en: Toughness}}
  dexterity: {name: {hu: Ügyesség, en: Dexterity}}
  quickness: {name: {hu: Gyorsaság, en: Quickness}}
  intelligence: {name: {hu: Intelligencia, en: Intelligence}}
  memory: {name: {hu: Emlékezet, en: Memory}}
  self_control: {name: {hu: Önuralom, en: Self-control}}
  sensitivity: {name: {hu: Érzékenység, en: Sensitivity}}

checks:
  attribute_costs: {-5: 0, -4: 1, -3: 2, -2: 3, -1: 4, 0: 5, 1: 6, 2: 8, 3: 11, 4: 15, 5: 20, 6: 26, 7: 33}

creation:
  kp_a_level: 50
  feat_cost: 6
  skill_costs: [3, 4, 6, 9, 13, 18, 24, 31, 38, 46, 55, 65, 76, 88, 101]
  attribute_points: 64
  secondary_lead: 3

skills:
  close: {name: {hu: Közelharc, en: Close combat}, physical: true, style: melee}
  sword: {name: {hu: Kardvívás, en: Swordsmanship}, physical: true, style: melee}
  polearm: {name: {hu: Lándzsavívás, en: Polearms}, physical: true, style: melee}
  throwing: {name: {hu: Hajítás, en: Throwing}, physical: true, style: ranged}
  archery: {name: {hu: Íjászat, en: Archery}, physical: true, style: ranged}
  crossbows: {name: {hu: Lövészet, en: Crossbows}, physical: true, style: ranged}
  pain_tolerance: {name: {hu: Fájdalomtűrés, en: Pain tolerance}, physical: true}
  acrobatics: {name: {hu: Akrobatika, en: Acrobatics}, physical: true}
  riding: {name: {hu: Lovaglás, en: Riding}, physical: true}
  stealth: {name: {hu: Lopakodás/rejtőzés, en: Stealth}, physical: true}
  perception: {name: {hu: Észlelés, en: Perception}}
  concentration: {name: {hu: Összpontosítás, en: Concentration}}
  medicine: {name: {hu: Orvoslás, en: Medicine}}

hazards:
  fall: {name: {hu: Esés, en: Fall}, damage_type: crushing}
  accident: {name: {hu: Baleset, en: Accident}, damage_type: crushing}
  torch: {name: {hu: Fáklya, en: Torch}, layers: 1}
  burning-limb: {name: {hu: Égő végtag, en: Burning limb}, bonus: 2, layers: 1}
  burning-top: {name: {hu: Égő felsőruha, en: Burning upper clothing}, bonus: 5, layers: 1}
  burning-all: {name: {hu: Égő teljes ruházat, en: All clothing burning}, bonus: 10, layers: 1}

armour:
  pieces:
    cuirass: {name: {hu: Mellvért, en: Cuirass}, aliases: [torso, torzó], value: 50}
    helmet: {name: {hu: Sisak, en: Helmet}, value: 10}
    upper-arms: {name: {hu: Felkar, en: Upper arms}, aliases: [felkarvédő], value: 10}
    forearms: {name: {hu: Alkar, en: Forearms}, aliases: [alkarvédő], value: 10}
    thighs: {name: {hu: Comb, en: Thighs}, aliases: [combvédő], value: 10}
    shins: {name: {hu: Lábszár, en: Shins}, aliases: [lábszárvédő], value: 10}

general:
  reroll:
    name: {hu: Újradobott kezdeményezés, en: Initiative rolled anew}
    effects:
      - {stat: [wear_factor, loss_factor], at_most: 0, when: {rerolled: true, opening: true}}

statuses:
  moved-first:
    name: {hu: Mozgás a kör elején, en: Moved first}
    rounds: 1
    effects: [{stat: place, at_most: -1}]
  attack-lost:
    name: {hu: Elveszített támadás, en: Attack lost}
    effects: [{flag: skips_attack}]
  withdrawn:
    name: {hu: Kivált a harcból, en: Withdrawn}
    effects: [{flag: out}]
  surrendered:
    name: {hu: Megadta magát, en: Surrendered}
    effects: [{flag: out}]
  watchful:
    name: {hu: Körbefigyel, en: Watching all round}
    rounds: 1
    note: {hu: A Körkörös harc sikeres próbája adja., en: Comes from a passed all-round fighting check.}
  overpowered:
    name: {hu: Fájdalomtól bénult, en: Overpowered by pain}
    rounds: 1
    effects: [{flag: [no_attack, no_shot, no_spell, no_manoeuvre]}]
  strangling:
    name: {hu: Fojtogat, en: Strangling}
    bond: true
    effects: [{stat: weapon_damage, set: 4, when: {weapon: garrote}}]
  bleeding:
    name: {hu: Vérzés, en: Bleeding}
    lasting: true
    ranks: 3
    note: {hu: "1: gyenge, harcban nem számít. 2: közepes. 3: erős.", en: "1: weak, no matter in a fight. 2: medium. 3: strong."}
    triggers:
      - {at: round-end, when: {rank: [2]}, every: 2, then: [{to: self, hp: 1}]}
      - {at: round-end, when: {rank: 3}, then: [{to: self, hp: 1}]}
