# The stock people as release 2 had them.
peasant:
  level: 1
  initiative: 1
  attack: 34
  defence: 130
  damage: 0
  attacks: 1
  hp: 12
  attributes: {strength: 1, toughness: 0}
  skills: {crush: 3, pain_tolerance: 1}
  weapon: cudgel
  target: spread
  orders:
  - do: flee
    when:
      hp_left: {at_most: 60}
goblin:
  level: 2
  initiative: 5
  attack: 43
  defence: 136
  damage: 1
  attacks: 1
  hp: 10
  attributes: {strength: -1, toughness: -1, quickness: 2, self_control: -1}
  skills: {sword: 4, pain_tolerance: 2}
  weapon: short-sword
  armour:
    structure: cloth
    pieces: [cuirass]
  size: 3
  target: weakest
  orders:
  - do: flee
    when:
      hp_left: {at_most: 50}
bandit-archer:
  level: 3
  initiative: 5
  attack: 46
  defence: 139
  damage: 2
  attacks: 1
  hp: 12
  aim: 8
  attributes: {strength: 1, toughness: 0, quickness: 1, self_control: 2}
  skills: {close: 4, archery: 7, pain_tolerance: 2}
  weapon: dagger
  ranged: shortbow
  armour:
    structure: cloth
    pieces: [cuirass]
  target: spread
  line: back
  orders:
  - do: flee
    when:
      hp_left: {at_most: 50}
crossbowman:
  level: 4
  initiative: 4
  attack: 48
  defence: 142
  damage: 3
  attacks: 1
  hp: 14
  aim: 16
  attributes: {strength: 1, toughness: 1, self_control: 2}
  skills: {sword: 4, crossbows: 7, pain_tolerance: 3}
  weapon: short-sword
  ranged: light-crossbow
  armour:
    structure: leather
    pieces: [cuirass, helmet]
  target: spread
  line: back
  orders:
  - do: flee
    when:
      hp_left: {at_most: 35}
bandit:
  level: 3
  initiative: 5
  attack: 58
  defence: 148
  damage: 4
  attacks: 1
  hp: 14
  attributes: {strength: 2, toughness: 1, quickness: 1}
  skills: {sword: 5, pain_tolerance: 3}
  weapon: short-sword
  armour:
    structure: leather
    pieces: [cuirass]
  target: weakest
  orders:
  - do: flee
    when:
      hp_left: {at_most: 35}
ork:
  level: 3
  initiative: 3
  attack: 61
  defence: 150
  damage: 7
  attacks: 1
  hp: 18
  attributes: {strength: 3, toughness: 3, self_control: -1}
  skills: {crush: 5, pain_tolerance: 6}
  weapon: one-handed-battle-axe
  armour:
    structure: leather
    pieces: [cuirass]
  tactics: {offensive: 3}
  target: spread
  orders:
  - do: flee
    when:
      hp_left: {at_most: 20}
priest:
  level: 5
  initiative: 6
  attack: 60
  defence: 163
  damage: 6
  attacks: 1
  hp: 16
  attributes: {strength: 2, toughness: 2, self_control: 3}
  skills: {crush: 5, pain_tolerance: 5}
  weapon: one-handed-mace
  shield: small-shield
  armour:
    structure: mail
    pieces: [cuirass, helmet]
  target: spread
  line: back
  spells:
  - {name: Healing Prayer, heal: 5, range: 10, uses: 3}
  - {name: Holy Wrath, damage: 4, type: energy, range: 15, uses: 2}
  orders:
  - cast: Healing Prayer
    when:
      ally.hp_left: {at_most: 50}
  - cast: Holy Wrath
    when: {distance: 3}
  - do: surrender
    when:
      hp_left: {at_most: 25}
town-guard:
  level: 4
  initiative: 4
  attack: 64
  defence: 159
  damage: 6
  attacks: 1
  hp: 14
  attributes: {strength: 2, toughness: 1, self_control: 1}
  skills: {polearm: 6, pain_tolerance: 4}
  weapon: halberd
  armour:
    structure: leather
    pieces: [cuirass, helmet]
  target: spread
  orders:
  - do: flee
    when:
      hp_left: {at_most: 25}
  - manoeuvre: polearm-trip
    when:
      round: [2]
      friends: 2
mage:
  level: 6
  initiative: 10
  attack: 46
  defence: 156
  damage: 0
  attacks: 1
  hp: 12
  attributes: {strength: -1, toughness: 0, quickness: 1, self_control: 3}
  skills: {polearm: 4, concentration: 8, pain_tolerance: 2}
  weapon: quarterstaff
  target: spread
  line: back
  spells:
  - {name: Burst of Flame, damage: 8, type: energy, targets: 3, range: 30, uses: 2}
  - name: Dread
    impose: situation.fear
    rounds: 2
    resist: {attribute: self_control, target: 6}
    range: 20
    uses: 1
  - {name: Spark Dart, damage: 4, type: energy, range: 30, uses: 6}
  orders:
  - do: flee
    when:
      hp_left: {at_most: 35}
  - cast: Burst of Flame
    when: {enemies: 2}
  - cast: Dread
    when:
      round: {at_most: 3}
  - {cast: Spark Dart}
veteran:
  level: 6
  initiative: 8
  attack: 74
  defence: 177
  damage: 7
  attacks: 2
  hp: 16
  attributes: {strength: 2, toughness: 2, quickness: 1, self_control: 1}
  skills: {sword: 8, pain_tolerance: 7}
  weapon: long-sword
  shield: small-shield
  armour:
    structure: mail
    pieces: [cuirass, helmet]
  target: spread
  orders:
  - do: surrender
    when:
      hp_left: {at_most: 20}
  - manoeuvre: disarm
    variant: drop
    when:
      round: [3]
      foe.current_defence: {at_most: 140}
    unless: {foe.style: close}
ork-chief:
  level: 7
  initiative: 8
  attack: 92
  defence: 176
  damage: 13
  attacks: 1
  hp: 22
  attributes: {strength: 4, toughness: 4, quickness: 1}
  skills: {crush: 8, pain_tolerance: 9}
  weapon: two-handed-battle-axe
  armour:
    structure: mail
    pieces: [cuirass, helmet]
  tactics: {charge: 1}
  target: spread
assassin:
  level: 8
  initiative: 19
  attack: 89
  defence: 182
  damage: 5
  attacks: 3
  hp: 14
  attributes: {strength: 1, toughness: 1, quickness: 3, self_control: 2}
  skills: {sword: 9, stealth: 9, pain_tolerance: 6}
  weapon: {id: short-sword, poison: 2}
  armour:
    structure: leather
    pieces: [cuirass]
  target: weakest
  orders:
  - do: flee
    when:
      hp_left: {at_most: 40}
  - manoeuvre: aimed-strike
    variant: area
    when:
      foe.armoured: true
      foe.current_defence: {at_most: 130}
knight:
  level: 9
  initiative: 10
  attack: 88
  defence: 200
  damage: 10
  attacks: 2
  hp: 18
  attributes: {strength: 3, toughness: 3, dexterity: 1, quickness: 1, self_control: 2}
  skills: {sword: 9, riding: 9, acrobatics: 4, pain_tolerance: 8}
  feats: {mounted-combat: 1}
  weapon: knight-sword
  shield: medium-shield
  armour:
    structure: plate
    pieces: [cuirass, helmet, upper-arms, forearms, thighs]
  target: spread
  mounted: true
  orders:
  - do: surrender
    when:
      hp_left: {at_most: 15}
