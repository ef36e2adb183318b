# A house rule for the classic edition: a harsher SP table, and a new weapon.
version: 1
edition: classic
damage:
  table:
    - {up_to: 0, hp: 0, defence: 5}
    - {up_to: 5, hp: 2, defence: 10}
    - {up_to: 10, hp: 5, defence: 15}
    - {up_to: 15, hp: 9, defence: 20}
    - {up_to: 20, hp: 14, defence: 30}
weapons:
  fokos:
    name: {hu: Fokos, en: Shepherd's axe}
    style: crush
    attack: 9
    defence: 7
    damage: 3
    speed: 7
    blade: 1
    types: [slashing]
    secondary: [crushing]
    penetration: 2
