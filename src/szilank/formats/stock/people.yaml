# These opponents are this project's own invention and not from the rulebook.
# An edition's own file may change anything here, such as a usual level or a share of KP.
peasant:
  name: {hu: Paraszt, en: Peasant}
  about:
    hu: "Ügyetlenül csapkod a furkósbotjával, és rosszul tűri a sebeket."
    en: "He flails clumsily with his cudgel and bears wounds badly."
  level: 3
  recipe:
    share: 0.21
    skills: {pain_tolerance: 0.5}
    feats: [weapon-mastery, cleave]
    grows: [strength, toughness]
  gear:
    6: {armour: {structure: cloth, pieces: [cuirass]}}
  combatant:
    attributes: {strength: 1}
    weapon: cudgel
    orders:
      - {do: flee, when: {hp_left: {at_most: 60}}}

goblin:
  name: {hu: Goblin, en: Goblin}
  about:
    hu: "Fürgén szurkál, és mindig a legkönnyebb prédát keresi."
    en: "It stabs nimbly and always looks for the easiest prey."
  level: 3
  recipe:
    share: 0.45
    skills: {pain_tolerance: 0.5, stealth: 0.5}
    feats: [weapon-mastery, quick-initiative, combat-frame]
    grows: [quickness, dexterity]
  gear:
    1: {armour: {structure: cloth, pieces: [cuirass]}}
    8: {armour: {structure: leather, pieces: [cuirass]}}
  combatant:
    attributes: {strength: -1, toughness: -1, dexterity: 2, quickness: 2, self_control: -1}
    weapon: short-sword
    size: 3
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 50}}}

bandit-archer:
  name: {hu: Haramiaíjász, en: Bandit archer}
  about:
    hu: "Távolról nyilaz, és csak akkor ránt tőrt, ha utolérik."
    en: "He shoots from afar and draws his dagger only when caught."
  level: 5
  recipe:
    share: 0.5
    skills: {pain_tolerance: 0.5}
    feats: [weapon-mastery, rapid-shot, quick-initiative]
    hm: {attack: 2, defence: 2, aim: 1}
    grows: [self_control, quickness]
  gear:
    1: {armour: {structure: cloth, pieces: [cuirass]}}
    8: {armour: {structure: leather, pieces: [cuirass]}}
  combatant:
    attributes: {strength: 1, dexterity: 1, quickness: 1, self_control: 2}
    weapon: dagger
    ranged: shortbow
    line: back
    orders:
      - {do: flee, when: {hp_left: {at_most: 50}}}

crossbowman:
  name: {hu: Számszeríjász, en: Crossbowman}
  about:
    hu: "Lassan tölt újra, de a lövedéke a vértet is átüti."
    en: "He is slow to reload, but his bolts punch through armour."
  level: 4
  recipe:
    share: 0.5
    skills: {pain_tolerance: 0.6}
    feats: [armour-use, weapon-mastery, quick-initiative, fast-reload, rapid-reload, sharpshooter]
    hm: {attack: 1, defence: 1, aim: 1}
    grows: [quickness, toughness]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 1, toughness: 1, self_control: 2}
    weapon: short-sword
    ranged: light-crossbow
    line: back
    orders:
      - {do: flee, when: {hp_left: {at_most: 35}}}

bandit:
  name: {hu: Haramia, en: Bandit}
  about:
    hu: "Rövid karddal harcol, és a társaival a leggyengébbre támad."
    en: "He fights with a short sword and gangs up on the weakest."
  level: 4
  recipe:
    share: 0.58
    skills: {pain_tolerance: 0.7}
    feats: [armour-use, weapon-mastery, quick-initiative, cleave, combat-frame]
    grows: [strength, dexterity]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass]}}
    9: {armour: {structure: leather, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 2, toughness: 1, dexterity: 1, quickness: 1}
    weapon: short-sword
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 35}}}

ork:
  name: {hu: Ork, en: Ork}
  about:
    hu: "Vadul forgatja a csatabárdját, és keveset törődik a védekezéssel."
    en: "It swings its battle axe wildly and cares little for defence."
  level: 5
  recipe:
    share: 0.55
    skills: {pain_tolerance: 1}
    feats: [armour-use, weapon-mastery, cleave, indestructible, combat-frame]
    grows: [strength, toughness]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass]}}
    9: {armour: {structure: mail, pieces: [cuirass]}}
  combatant:
    attributes: {strength: 3, toughness: 3, dexterity: 1, self_control: -1}
    weapon: one-handed-battle-axe
    tactics: {offensive: 1}
    orders:
      - {do: flee, when: {hp_left: {at_most: 20}}}

priest:
  name: {hu: Pap, en: Priest}
  about:
    hu: "Pajzs mögül forgatja a buzogányát, és talpon tartja a társait."
    en: "He wields his mace from behind a shield and keeps his companions standing."
  level: 7
  recipe:
    share: 0.45
    skills: {pain_tolerance: 0.8, medicine: 0.6}
    feats: [armour-use, shield-use, weapon-mastery, warrior-mind, combat-frame]
    grows: [toughness, self_control]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    4: {armour: {structure: mail, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 2, toughness: 2, self_control: 3}
    weapon: one-handed-mace
    shield: small-shield
    line: back
    spells:
      - {name: {hu: Gyógyító ima, en: Healing Prayer}, heal: 10, range: 10, uses: 3}
      - {name: {hu: Szent harag, en: Holy Wrath}, damage: 5, range: 15, uses: 2}
    orders:
      - {cast: {hu: Gyógyító ima, en: Healing Prayer}, when: {ally.hp_left: {at_most: 50}}}
      - {cast: {hu: Szent harag, en: Holy Wrath}, when: {distance: 3}}
      - {do: surrender, when: {hp_left: {at_most: 25}}}

town-guard:
  name: {hu: Városőr, en: Town guard}
  about:
    hu: "Fegyelmezetten harcol, és az alabárdjával távol tartja az ellenfelet."
    en: "He fights with discipline and keeps his foe at bay with a halberd."
  level: 4
  recipe:
    share: 0.55
    skills: {pain_tolerance: 0.8, perception: 0.4}
    feats: [armour-use, weapon-mastery, cleave, warrior-mind, combat-frame]
    grows: [strength, toughness]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    9: {armour: {structure: leather, pieces: [cuirass, helmet, upper-arms]}}
  combatant:
    attributes: {strength: 2, toughness: 1, dexterity: 1, self_control: 1}
    weapon: halberd
    orders:
      - {do: flee, when: {hp_left: {at_most: 25}}}

mage:
  name: {hu: Mágus, en: Mage}
  about:
    hu: "A varázslataiban bízik, közelharcban pedig csak a botjával védekezik."
    en: "He trusts in his spells, and in melee only fends off blows with his staff."
  hero: true
  level: 6
  recipe:
    share: 0.18
    skills: {pain_tolerance: 0.4, concentration: 1}
    feats: [quick-initiative, weapon-mastery]
    hm: {attack: 1, defence: 1.3}
    grows: [quickness, toughness]
  combatant:
    attributes: {strength: -1, dexterity: 1, quickness: 1, intelligence: 3, self_control: 3}
    weapon: quarterstaff
    line: back
    spells:
      - {name: {hu: Lángrobbanás, en: Burst of Flame}, damage: 8, targets: 3, range: 30, uses: 2}
      - name: {hu: Rettegés, en: Dread}
        impose: fear
        rounds: 2
        resist: {attribute: self_control, target: 6}
        range: 20
        uses: 1
      - {name: {hu: Szikranyíl, en: Spark Dart}, damage: 4, range: 30, uses: 6}
    orders:
      - {do: flee, when: {hp_left: {at_most: 35}}}
      - {cast: {hu: Lángrobbanás, en: Burst of Flame}, when: {enemies: 2}}
      - {cast: {hu: Rettegés, en: Dread}, when: {round: {at_most: 3}}}

veteran:
  name: {hu: Veterán, en: Veteran}
  about:
    hu: "Karddal és pajzzsal, higgadtan harcol, és ritkán hibázik."
    en: "He fights calmly with sword and shield and seldom makes a mistake."
  level: 7
  recipe:
    share: 0.65
    skills: {pain_tolerance: 1}
    feats: [armour-use, shield-use, weapon-mastery, warrior-mind, combat-frame, quick-initiative]
    grows: [dexterity, strength]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    4: {armour: {structure: mail, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 2, toughness: 2, dexterity: 2, quickness: 1, self_control: 1}
    weapon: long-sword
    shield: small-shield
    orders:
      - {do: surrender, when: {hp_left: {at_most: 20}}}

ork-chief:
  name: {hu: Ork főnök, en: Ork chief}
  about:
    hu: "Rohammal nyit, majd kétkezes csatabárdjával aprítja az ellenfeleit."
    en: "It opens with a charge, then hews its foes with a two-handed battle axe."
  level: 7
  recipe:
    share: 0.65
    skills: {pain_tolerance: 1}
    feats: [armour-use, weapon-mastery, cleave, sweeping-charge, indestructible, combat-frame]
    grows: [dexterity, quickness]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    4: {armour: {structure: mail, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 4, toughness: 4, dexterity: 1, quickness: 1, memory: -1}
    weapon: two-handed-battle-axe
    tactics: {charge: 1}

assassin:
  name: {hu: Orgyilkos, en: Assassin}
  about:
    hu: "Mérgezett pengével, villámgyorsan csap le a legvédtelenebb ellenfélre."
    en: "He strikes like lightning with a poisoned blade at the least guarded foe."
  level: 10
  recipe:
    share: 0.65
    skills: {pain_tolerance: 0.7, stealth: 1}
    feats: [weapon-mastery, quick-initiative, combat-frame, assassin, combat-anatomy]
    grows: [dexterity, strength]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass]}}
  combatant:
    attributes: {strength: 1, toughness: 1, dexterity: 3, quickness: 3, intelligence: 1, self_control: 2}
    weapon: {id: short-sword, poison: 3}
    target: weakest
    orders:
      - {do: flee, when: {hp_left: {at_most: 40}}}

knight:
  name: {hu: Lovag, en: Knight}
  about:
    hu: "Lóháton, lemezvértben, pajzs mögül harcol, így alig lehet megsebezni."
    en: "He fights on horseback, in plate and from behind a shield, so he is very hard to wound."
  level: 8
  recipe:
    share: 0.58
    skills: {pain_tolerance: 0.9, riding: 1, acrobatics: 0.4}
    feats: [rigid-armour, armour-use, mounted-combat, shield-use, weapon-mastery, combat-frame, cleave, quick-initiative]
    grows: [dexterity, strength]
  gear:
    1: {armour: {structure: mail, pieces: [cuirass, helmet]}}
    5: {armour: {structure: plate, pieces: [cuirass, helmet, upper-arms, forearms, thighs]}}
  combatant:
    attributes: {strength: 3, toughness: 3, dexterity: 2, quickness: 1, self_control: 2}
    weapon: knight-sword
    shield: medium-shield
    mounted: true
    orders:
      - {do: surrender, when: {hp_left: {at_most: 15}}}

shield-bearer:
  name: {hu: Pajzsos, en: Shield-bearer}
  about:
    hu: "Karddal és pajzzsal áll az első sorban."
    en: "He holds the front line with sword and shield."
  hero: true
  level: 5
  recipe:
    share: 0.7
    skills: {pain_tolerance: 1}
    feats: [armour-use, shield-use, weapon-mastery, warrior-mind, combat-frame, quick-initiative, cleave]
    grows: [quickness, strength]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    6: {armour: {structure: mail, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 3, toughness: 3, dexterity: 3, quickness: 2, memory: -1, self_control: 1, sensitivity: -1}
    weapon: long-sword
    shield: medium-shield

two-hander:
  name: {hu: Pallosos, en: Two-hander}
  about:
    hu: "Kétkezes karddal ritkán, de nagyot sújt."
    en: "He strikes seldom and hard with a two-handed sword."
  hero: true
  level: 5
  recipe:
    share: 0.86
    skills: {pain_tolerance: 1}
    feats: [armour-use, weapon-mastery, cleave, warrior-mind, combat-frame, indestructible, quick-initiative]
    grows: [strength, quickness]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    6: {armour: {structure: mail, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 3, toughness: 3, dexterity: 3, quickness: 2, memory: -1, self_control: 1, sensitivity: -1}
    weapon: two-handed-sword

spearman:
  name: {hu: Lándzsás, en: Spearman}
  about:
    hu: "Hosszú lándzsájával távol tartja az ellenfelet."
    en: "He keeps his foe at the far end of a spear."
  hero: true
  level: 5
  recipe:
    share: 0.7
    skills: {pain_tolerance: 1}
    feats: [armour-use, weapon-mastery, warrior-mind, combat-frame, quick-initiative, cleave]
    grows: [quickness, strength]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    6: {armour: {structure: mail, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 3, toughness: 3, dexterity: 3, quickness: 2, memory: -1, self_control: 1, sensitivity: -1}
    weapon: spear

two-weapon-fighter:
  name: {hu: Kétfegyveres, en: Two-weapon fighter}
  about:
    hu: "Két rövid karddal sűrűn támad."
    en: "She attacks often, with a short sword in each hand."
  hero: true
  level: 6
  recipe:
    share: 0.7
    skills: {pain_tolerance: 0.8}
    feats: [armour-use, two-weapon-fighting, weapon-mastery, ambidexterity, warrior-mind, combat-frame, quick-initiative]
    grows: [quickness, dexterity]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    6: {off_hand: short-sword}
  combatant:
    attributes: {strength: 3, toughness: 3, dexterity: 3, quickness: 2, memory: -1, self_control: 1, sensitivity: -1}
    weapon: short-sword

brawler:
  name: {hu: Verekedő, en: Brawler}
  about:
    hu: "Vasököllel, egészen közelről harcol."
    en: "He fights at the closest quarters, with an iron fist."
  hero: true
  level: 5
  recipe:
    share: 0.7
    skills: {pain_tolerance: 1}
    feats: [armour-use, weapon-mastery, grappler, infighting, combat-frame, indestructible, quick-initiative]
    grows: [strength, quickness]
  gear:
    1: {armour: {structure: cloth, pieces: [cuirass]}}
    6: {armour: {structure: leather, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 3, toughness: 3, dexterity: 3, quickness: 2, memory: -1, self_control: 1, sensitivity: -1}
    weapon: iron-fist

archer:
  name: {hu: Íjász, en: Archer}
  about:
    hu: "Hosszú íjjal lő a hátsó sorból."
    en: "She shoots a longbow from the back line."
  hero: true
  level: 5
  recipe:
    share: 0.7
    skills: {pain_tolerance: 0.6}
    feats: [weapon-mastery, rapid-shot, moving-target, moving-target-mastery, quick-initiative]
    hm: {attack: 1, defence: 1, aim: 2}
    grows: [self_control, quickness]
  gear:
    1: {armour: {structure: cloth, pieces: [cuirass]}}
    6: {armour: {structure: leather, pieces: [cuirass]}}
  combatant:
    attributes: {strength: 2, toughness: 1, dexterity: 3, quickness: 2, self_control: 3}
    weapon: short-sword
    ranged: longbow
    line: back

rider:
  name: {hu: Lovas, en: Rider}
  about:
    hu: "Lóhátról, szablyával harcol."
    en: "She fights from the saddle with a sabre."
  hero: true
  level: 6
  recipe:
    share: 0.7
    skills: {pain_tolerance: 0.8, riding: 1}
    feats: [armour-use, mounted-combat, weapon-mastery, warrior-mind, combat-frame, quick-initiative]
    grows: [quickness, strength]
  gear:
    1: {armour: {structure: leather, pieces: [cuirass, helmet]}}
    6: {armour: {structure: mail, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 3, toughness: 2, dexterity: 3, quickness: 2, memory: -1, self_control: 1, sensitivity: 1}
    weapon: sabre
    mounted: true

healer:
  name: {hu: Gyógyító, en: Healer}
  about:
    hu: "Imával és kötéssel tartja életben a társait."
    en: "She keeps her companions alive with prayers and bandages."
  hero: true
  level: 5
  recipe:
    share: 0.5
    skills: {pain_tolerance: 0.6, medicine: 1}
    feats: [armour-use, shield-use, weapon-mastery, quick-initiative]
    grows: [toughness, dexterity]
  gear:
    1: {armour: {structure: cloth, pieces: [cuirass]}}
    6: {armour: {structure: leather, pieces: [cuirass, helmet]}}
  combatant:
    attributes: {strength: 1, toughness: 2, dexterity: 2, quickness: 1, intelligence: 2, self_control: 2}
    weapon: one-handed-mace
    shield: small-shield
    line: back
    spells:
      - {name: {hu: Gyógyító ima, en: Healing Prayer}, heal: 10, range: 10, uses: 5}
      - {name: {hu: Szent harag, en: Holy Wrath}, damage: 5, range: 15, uses: 2}
