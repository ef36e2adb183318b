# Two characters from the official web app against stat blocks, in the 2026 edition.
title: A kripta őrei
edition: 2026
sides:
  Kalandozók:
    - file: characters/reka.json
    - file: characters/tas.json
  Őrök:
    - name: Sírrabló
      count: 3
      level: 4
      initiative: 6
      attack: 34
      defence: 48
      damage: 6
      attacks: 1
      weapon: short-sword
      hp: 32
      attributes: {toughness: 1}
      skills: {pain_tolerance: 4}
      armour: {structure: leather, physical: 7, energy: 10}
    - name: Csontváz
      undead: true
      level: 3
      initiative: 2
      attack: 26
      defence: 40
      damage: 3
      hp: 20
