# These opponents are this project's own invention and not from the rulebook.
giant-rat:
  name: {hu: Óriáspatkány, en: Giant rat}
  about:
    hu: "Falkában támad, és a leggyengébb ellenfél bokájába mar."
    en: "It attacks in a swarm and bites at the ankles of the weakest foe."
  level: 1
  combatant:
    initiative: 5
    attack: 32
    defence: 128
    damage: -2
    attacks: 1
    hp: 6
    attributes: {strength: -3, toughness: -2, quickness: 2}
    skills: {close: 3, pain_tolerance: 1}
    weapon: {name: {hu: Harapás, en: Bite}, style: close, type: piercing, blade: 0}
    size: 2
    movement: 7
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 50}}}

wolf:
  name: {hu: Farkas, en: Wolf}
  about:
    hu: "Gyorsan lecsap, és a falkával együtt a leggyengébb prédát marja."
    en: "It strikes fast and joins the pack in savaging the weakest prey."
  level: 2
  combatant:
    initiative: 8
    attack: 52
    defence: 140
    damage: 2
    attacks: 1
    hp: 12
    attributes: {toughness: 0, quickness: 3}
    skills: {close: 5, pain_tolerance: 4}
    weapon: {name: {hu: Harapás, en: Bite}, style: close, type: piercing, blade: 0}
    armour: {piercing: 1, slashing: 2, crushing: 2, energy: 2}
    size: 3
    movement: 12
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 40}}}

skeleton:
  name: {hu: Csontváz, en: Skeleton}
  about:
    hu: "Nem fárad el, és a pengék alig ártanak neki, ezért össze kell zúzni."
    en: "It never tires and blades barely harm it, so it has to be smashed."
  level: 2
  combatant:
    initiative: 2
    attack: 48
    defence: 134
    damage: 3
    attacks: 1
    hp: 10
    attributes: {strength: 1, toughness: 0}
    skills: {sword: 4, pain_tolerance: 0}
    weapon: sabre
    undead: true
    movement: 4
    target: spread

bear:
  name: {hu: Medve, en: Bear}
  about:
    hu: "Két mancsával hatalmasakat üt, és sebesülten sem lassul."
    en: "It deals mighty blows with both paws and fights on through its wounds."
  level: 5
  combatant:
    initiative: 5
    attack: 72
    defence: 150
    damage: 8
    attacks: 2
    hp: 28
    attributes: {strength: 5, toughness: 5}
    skills: {close: 6, pain_tolerance: 8}
    weapon: {name: {hu: Karmok, en: Claws}, style: close, type: slashing, blade: 0.5}
    armour: {piercing: 3, slashing: 4, crushing: 4, energy: 4}
    size: 5
    movement: 9
    target: spread
    orders:
      - {do: flee, when: {hp_left: {at_most: 20}}}

ogre:
  name: {hu: Ogár, en: Ogre}
  about:
    hu: "Lomha, de a hatalmas buzogánya egyetlen csapással leterít egy embert."
    en: "It is sluggish, but its huge mace can fell a man with one blow."
  level: 7
  combatant:
    initiative: 3
    attack: 102
    defence: 176
    damage: 15
    attacks: 1
    hp: 40
    attributes: {strength: 6, toughness: 6, quickness: -1, self_control: -1}
    skills: {crush: 6, pain_tolerance: 10}
    weapon: two-handed-mace
    armour: {piercing: 4, slashing: 5, crushing: 5, energy: 5}
    size: 5
    movement: 6
    target: spread
    orders:
      - {do: flee, when: {hp_left: {at_most: 15}}}

troll:
  name: {hu: Troll, en: Troll}
  about:
    hu: "Két karmos kezével tép, a sebei pedig harc közben összeforrnak."
    en: "It rends with both clawed hands, and its wounds close as it fights."
  level: 10
  combatant:
    initiative: 7
    attack: 114
    defence: 194
    damage: 13
    attacks: 2
    hp: 50
    attributes: {strength: 6, toughness: 7}
    skills: {close: 8, pain_tolerance: 12}
    weapon: {name: {hu: Karmok, en: Claws}, style: close, type: slashing, blade: 1}
    armour: {piercing: 6, slashing: 7, crushing: 7, energy: 2}
    size: 5
    movement: 7
    regeneration: {hp: 2, defence: 5}
    target: spread

young-dragon:
  name: {hu: Fiatal sárkány, en: Young dragon}
  about:
    hu: "Foggal, karommal és tűzzel támad, pikkelyeiről pedig lepattan a penge."
    en: "It attacks with fang, claw and fire, and blades glance off its scales."
  level: 14
  combatant:
    initiative: 16
    attack: 126
    defence: 212
    damage: 15
    attacks: 3
    hp: 64
    attributes: {strength: 8, toughness: 8, quickness: 2, self_control: 3}
    skills: {close: 11, pain_tolerance: 13}
    weapon: {name: {hu: Fogak és karmok, en: Fangs and claws}, style: close, type: slashing, blade: 1.5}
    armour: {piercing: 12, slashing: 14, crushing: 9, energy: 22}
    size: 6
    movement: 12
    target: spread
    spells:
      - name: {hu: Tűzlehelet, en: Fire Breath}
        damage: 12
        type: energy
        targets: 3
        range: 15
        uses: 3
    orders:
      - {do: flee, when: {hp_left: {at_most: 20}}}
      - {cast: {hu: Tűzlehelet, en: Fire Breath}, when: {round: [1, 4, 7]}}

# People. HM costs a third as much here, so real characters spend less of their KP on it.
peasant: {level: 3, recipe: {share: 0.21}}
goblin: {level: 3, recipe: {share: 0.34}}
bandit-archer: {level: 4, recipe: {share: 0.35}}
bandit: {level: 4, recipe: {share: 0.39}}
ork: {level: 5, recipe: {share: 0.39}, combatant: {tactics: {offensive: 3}}}
crossbowman: {level: 3, recipe: {share: 0.35}}
town-guard: {level: 3, recipe: {share: 0.39}}
priest:
  level: 6
  recipe: {share: 0.32}
  combatant:
    spells:
      - {name: {hu: Gyógyító ima, en: Healing Prayer}, heal: 5, range: 10, uses: 3}
      - {name: {hu: Szent harag, en: Holy Wrath}, damage: 4, range: 15, uses: 2}
shield-bearer: {level: 5, recipe: {share: 0.41}}
two-hander: {level: 5, recipe: {share: 0.41}}
spearman: {level: 5, recipe: {share: 0.33}}
brawler: {level: 5, recipe: {share: 0.41}}
archer: {level: 5, recipe: {share: 0.41}}
healer:
  level: 5
  recipe: {share: 0.35}
  combatant:
    spells:
      - {name: {hu: Gyógyító ima, en: Healing Prayer}, heal: 5, range: 10, uses: 5}
      - {name: {hu: Szent harag, en: Holy Wrath}, damage: 4, range: 15, uses: 2}
mage: {level: 6, recipe: {share: 0.21}}
veteran: {level: 6, recipe: {share: 0.45}}
two-weapon-fighter: {level: 6, recipe: {share: 0.41}}
rider: {level: 6, recipe: {share: 0.41}}
ork-chief: {level: 6, recipe: {share: 0.45}}
assassin: {level: 9, recipe: {share: 0.45}, combatant: {weapon: {poison: 2}}}
knight: {level: 7, recipe: {share: 0.45}}
