# These opponents are this project's own invention and not from the rulebook.
giant-rat:
  name: {hu: Óriáspatkány, en: Giant rat}
  about:
    hu: "Falkában támad, és a leggyengébb ellenfél bokájába mar."
    en: "It attacks in a swarm and bites at the ankles of the weakest foe."
  combatant:
    level: 1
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

peasant:
  name: {hu: Paraszt, en: Peasant}
  about:
    hu: "Ügyetlenül csapkod a furkósbotjával, és rosszul tűri a sebeket."
    en: "He flails clumsily with his cudgel and bears wounds badly."
  combatant:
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
      - {do: flee, when: {hp_left: {at_most: 60}}}

goblin:
  name: {hu: Goblin, en: Goblin}
  about:
    hu: "Fürgén szurkál, és mindig a legkönnyebb prédát keresi."
    en: "It stabs nimbly and always looks for the easiest prey."
  combatant:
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
    armour: {structure: cloth, pieces: [cuirass]}
    size: 3
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 50}}}

bandit-archer:
  name: {hu: Haramiaíjász, en: Bandit archer}
  about:
    hu: "Távolról nyilaz, és csak akkor ránt tőrt, ha utolérik."
    en: "He shoots from afar and draws his dagger only when caught."
  combatant:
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
    armour: {structure: cloth, pieces: [cuirass]}
    target: spread
    line: back
    orders:
      - {do: flee, when: {hp_left: {at_most: 50}}}

wolf:
  name: {hu: Farkas, en: Wolf}
  about:
    hu: "Gyorsan lecsap, és a falkával együtt a leggyengébb prédát marja."
    en: "It strikes fast and joins the pack in savaging the weakest prey."
  combatant:
    level: 2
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

crossbowman:
  name: {hu: Számszeríjász, en: Crossbowman}
  about:
    hu: "Lassan tölt újra, de a lövedéke a vértet is átüti."
    en: "He is slow to reload, but his bolts punch through armour."
  combatant:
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
    armour: {structure: leather, pieces: [cuirass, helmet]}
    target: spread
    line: back
    orders:
      - {do: flee, when: {hp_left: {at_most: 35}}}

bandit:
  name: {hu: Haramia, en: Bandit}
  about:
    hu: "Rövid karddal harcol, és a társaival a leggyengébbre támad."
    en: "He fights with a short sword and gangs up on the weakest."
  combatant:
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
    armour: {structure: leather, pieces: [cuirass]}
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 35}}}

skeleton:
  name: {hu: Csontváz, en: Skeleton}
  about:
    hu: "Nem fárad el, és a pengék alig ártanak neki, ezért össze kell zúzni."
    en: "It never tires and blades barely harm it, so it has to be smashed."
  combatant:
    level: 2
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

ork:
  name: {hu: Ork, en: Ork}
  about:
    hu: "Vadul forgatja a csatabárdját, és keveset törődik a védekezéssel."
    en: "It swings its battle axe wildly and cares little for defence."
  combatant:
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
    armour: {structure: leather, pieces: [cuirass]}
    tactics: {offensive: 3}
    target: spread
    orders:
      - {do: flee, when: {hp_left: {at_most: 20}}}

priest:
  name: {hu: Pap, en: Priest}
  about:
    hu: "Pajzs mögül forgatja a buzogányát, és talpon tartja a társait."
    en: "He wields his mace from behind a shield and keeps his companions standing."
  combatant:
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
    armour: {structure: mail, pieces: [cuirass, helmet]}
    target: spread
    line: back
    spells:
      - name: {hu: Gyógyító ima, en: Healing Prayer}
        heal: 5
        range: 10
        uses: 3
      - name: {hu: Szent harag, en: Holy Wrath}
        damage: 4
        type: energy
        range: 15
        uses: 2
    orders:
      - {cast: {hu: Gyógyító ima, en: Healing Prayer}, when: {ally.hp_left: {at_most: 50}}}
      - {cast: {hu: Szent harag, en: Holy Wrath}, when: {distance: 3}}
      - {do: surrender, when: {hp_left: {at_most: 25}}}

town-guard:
  name: {hu: Városőr, en: Town guard}
  about:
    hu: "Fegyelmezetten harcol, és az alabárdjával távol tartja az ellenfelet."
    en: "He fights with discipline and keeps his foe at bay with a halberd."
  combatant:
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
    armour: {structure: leather, pieces: [cuirass, helmet]}
    target: spread
    orders:
      - {do: flee, when: {hp_left: {at_most: 25}}}
      - {manoeuvre: polearm-trip, when: {round: [2], friends: 2}}

mage:
  name: {hu: Mágus, en: Mage}
  about:
    hu: "A varázslataiban bízik, közelharcban pedig csak a botjával védekezik."
    en: "He trusts in his spells, and in melee only fends off blows with his staff."
  combatant:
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
      - name: {hu: Lángrobbanás, en: Burst of Flame}
        damage: 8
        type: energy
        targets: 3
        range: 30
        uses: 2
      - name: {hu: Rettegés, en: Dread}
        impose: situation.fear
        rounds: 2
        resist: {attribute: self_control, target: 6}
        range: 20
        uses: 1
      - name: {hu: Szikranyíl, en: Spark Dart}
        damage: 4
        type: energy
        range: 30
        uses: 6
    orders:
      - {do: flee, when: {hp_left: {at_most: 35}}}
      - {cast: {hu: Lángrobbanás, en: Burst of Flame}, when: {enemies: 2}}
      - {cast: {hu: Rettegés, en: Dread}, when: {round: {at_most: 3}}}
      - {cast: {hu: Szikranyíl, en: Spark Dart}}

bear:
  name: {hu: Medve, en: Bear}
  about:
    hu: "Két mancsával hatalmasakat üt, és sebesülten sem lassul."
    en: "It deals mighty blows with both paws and fights on through its wounds."
  combatant:
    level: 5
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

veteran:
  name: {hu: Veterán, en: Veteran}
  about:
    hu: "Karddal és pajzzsal, higgadtan harcol, és ritkán hibázik."
    en: "He fights calmly with sword and shield and seldom makes a mistake."
  combatant:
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
    armour: {structure: mail, pieces: [cuirass, helmet]}
    target: spread
    orders:
      - {do: surrender, when: {hp_left: {at_most: 20}}}
      - {manoeuvre: disarm, variant: drop, when: {round: [3], foe.current_defence: {at_most: 140}}, unless: {foe.style: close}}

ork-chief:
  name: {hu: Ork főnök, en: Ork chief}
  about:
    hu: "Rohammal nyit, majd kétkezes csatabárdjával aprítja az ellenfeleit."
    en: "It opens with a charge, then hews its foes with a two-handed battle axe."
  combatant:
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
    armour: {structure: mail, pieces: [cuirass, helmet]}
    tactics: {charge: 1}
    target: spread

assassin:
  name: {hu: Orgyilkos, en: Assassin}
  about:
    hu: "Mérgezett pengével, villámgyorsan csap le a legvédtelenebb ellenfélre."
    en: "He strikes like lightning with a poisoned blade at the least guarded foe."
  combatant:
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
    armour: {structure: leather, pieces: [cuirass]}
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 40}}}
      - {manoeuvre: aimed-strike, variant: area, when: {foe.armoured: true, foe.current_defence: {at_most: 130}}}

ogre:
  name: {hu: Ogár, en: Ogre}
  about:
    hu: "Lomha, de a hatalmas buzogánya egyetlen csapással leterít egy embert."
    en: "It is sluggish, but its huge mace can fell a man with one blow."
  combatant:
    level: 7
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

knight:
  name: {hu: Lovag, en: Knight}
  about:
    hu: "Lóháton, lemezvértben, pajzs mögül harcol, így alig lehet megsebezni."
    en: "He fights on horseback, in plate and from behind a shield, so he is very hard to wound."
  combatant:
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
    armour: {structure: plate, pieces: [cuirass, helmet, upper-arms, forearms, thighs]}
    target: spread
    mounted: true
    orders:
      - {do: surrender, when: {hp_left: {at_most: 15}}}

troll:
  name: {hu: Troll, en: Troll}
  about:
    hu: "Két karmos kezével tép, a sebei pedig harc közben összeforrnak."
    en: "It rends with both clawed hands, and its wounds close as it fights."
  combatant:
    level: 10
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
  combatant:
    level: 14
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
