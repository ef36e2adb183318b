title: A karaván
notes: A party with a rider, an archer and a mage meets a wall of spears and its chief.
edition: 2026
distance: 15
sides:
  Csapat:
    - name: Lovag
      level: 9
      mounted: true
      attributes: {strength: 3, toughness: 3, dexterity: 2, quickness: 1}
      skills: {sword: 9, riding: 9, pain_tolerance: 7, close: 6, crush: 6}
      hm: {attack: 13, defence: 12}
      feats: {mounted-combat: 2, weapon-mastery: 2}
      weapon: long-sword
      armour: {structure: mail, pieces: [cuirass, helmet, upper-arms]}
      tactics: {mounted-charge: 1}
      szilank: 1
    - {name: Pajzsos, initiative: 7, attack: 36, defence: 58, damage: 5, hp: 40, weapon: short-sword, armour: {structure: leather, physical: 6, energy: 4}}
    - {name: Íjász, line: back, initiative: 9, attack: 26, defence: 44, aim: 14, hp: 32, weapon: dagger, damage: 1, ranged: longbow}
    - name: Mágus
      line: back
      initiative: 8
      attack: 20
      defence: 40
      damage: 0
      hp: 28
      weapon: dagger
      spells:
        - {name: Tűzgolyó, damage: 8, type: energy, targets: 3, range: 30, uses: 2}
        - {name: Gyógyítás, heal: 10, uses: 2}
        - {name: Rémület, impose: fear, rounds: 2, resist: {attribute: self_control, target: 5}, uses: 1}
      orders:
        - {cast: Gyógyítás, when: {ally.hp_left: {at_most: 40}}}
        - {cast: Tűzgolyó, when: {enemies: 2}}
        - {cast: Rémület, target: Főnök}
  Orkok:
    - {name: Lándzsás, count: 6, formation: Falanx, skills: {formation_fighting: 4}, initiative: 4, attack: 26, defence: 38, damage: 3, hp: 28, weapon: {type: piercing, blade: 2}}
    - {stock: Ork, count: 3}
    - name: Főnök
      initiative: 8
      attack: 36
      defence: 50
      damage: 6
      hp: 40
      skills: {sword: 7}
      weapon: long-sword
      armour: {structure: leather, physical: 6, energy: 4}
      orders:
        - {do: flee, when: {hp_left: {at_most: 25}}}
        - {manoeuvre: precise-strike, when: {foe.current_defence: {at_most: 35}}}
