# Four travellers against six bandits, in the classic edition.
title: Rajtaütés a gázlónál
edition: classic
sides:
  Vándorok:
    - name: Gellért
      level: 8
      attributes: {strength: 3, toughness: 3, dexterity: 1, quickness: 1, intelligence: 1}
      skills: {sword: 7, pain_tolerance: 8}
      hm: {attack: 15, defence: 12}
      feats: {quick-initiative: 1, weapon-mastery: {long-sword: 1}, armour-use: 2, shield-use: 2}
      weapon: long-sword
      shield: medium-shield
      armour: {structure: mail, pieces: [cuirass, helmet, upper-arms]}
    - name: Ilka
      level: 8
      attributes: {strength: 1, toughness: 1, dexterity: 3, quickness: 3, intelligence: 2}
      skills: {sword: 8, archery: 5, pain_tolerance: 5}
      hm: {attack: 15, defence: 15, aim: 10}
      feats: {quick-initiative: 2, weapon-mastery: {sabre: 2}}
      weapon: sabre
      ranged: shortbow
      armour: {structure: leather, pieces: [cuirass, forearms]}
    - name: Bulcsú
      level: 7
      attributes: {strength: 4, toughness: 4, dexterity: 1}
      skills: {crush: 7, pain_tolerance: 7}
      hm: {attack: 15, defence: 9}
      feats: {power-attack: 1, weapon-mastery: {two-handed-battle-axe: 1}}
      weapon: two-handed-battle-axe
      armour: {structure: leather, pieces: [cuirass, helmet]}
      tactics: {charge: 1}
    - name: Emőke
      level: 6
      attributes: {strength: 2, toughness: 2, dexterity: 2, quickness: 2, sensitivity: 2}
      skills: {polearm: 6, pain_tolerance: 6, medicine: 6}
      hm: {attack: 9, defence: 9}
      weapon: spear
      armour: gambeson
  Haramiák:
    - name: Vezér
      initiative: 9
      attack: 82
      defence: 170
      damage: 6
      attacks: 2
      hp: 18
      weapon: long-sword
      attributes: {toughness: 3}
      skills: {pain_tolerance: 6}
      armour: {piercing: 8, slashing: 13, crushing: 5, coverage: 60}
    - name: Haramia
      count: 5
      initiative: 5
      attack: 66
      defence: 152
      damage: 4
      attacks: 1
      hp: 14
      weapon: short-sword
      attributes: {toughness: 1}
      skills: {pain_tolerance: 3}
      armour: {piercing: 6, slashing: 8, crushing: 5, coverage: 50}
