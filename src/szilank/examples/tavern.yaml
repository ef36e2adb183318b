# A brawl under a house rule, with its enemies in a roster.
title: Verekedés a csárdában
rules: rules/bloody.yaml
sides:
  Pásztorok:
    - name: Bandi
      level: 6
      attributes: {strength: 2, toughness: 2, dexterity: 2, quickness: 1}
      skills: {crush: 6, pain_tolerance: 6}
      hm: {attack: 9, defence: 9}
      weapon: fokos
      count: 2
  Zsoldosok:
    - roster: characters/zsoldosok.csv
