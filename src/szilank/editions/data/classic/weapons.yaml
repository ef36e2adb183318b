# Rule data: CC BY-NC-SA 4.0, see NOTICE.
weapons:
  bare-hand:
    name: {hu: Puszta kéz, en: Bare hand}
    aliases: [Bare hands]
    style: close
    attack: -10
    defence: -10
    damage: -5
    speed: 5
    blade: 0
    types: [crushing]
    effects:
      - {stat: real_every, set: 5}
  dagger: {name: {hu: Tőr, en: Dagger}, style: close, attack: 4, defence: 4, damage: 1, speed: 5, blade: 0, types: [piercing], secondary: [slashing]}
  gut-ripper:
    name: {hu: Béltépő, en: Gut ripper}
    style: close
    attack: 4
    defence: 4
    damage: 1
    speed: 5
    blade: 0
    types: [piercing]
    effects:
      - {stat: deep_wound, add: 5}
    triggers:
      - {at: wound, when: {foe.armoured: true}, then: [{to: self, disarm: true}]}
      - {at: wound, when: {foe.armoured: false}, chance: [2, 6], then: [{to: self, disarm: true}]}
  jambiya: {name: {hu: Dzsambia, en: Jambiya}, style: close, attack: 4, defence: 4, damage: 0, speed: 5, blade: 0, types: [slashing], secondary: [piercing], traits: [curved]}
  garrote:
    name: {hu: Garott, en: Garrote}
    style: close
    attack: 0
    defence: 0
    damage: 8
    blade: 0
    types: [slashing]
    effects:
      - {flag: no_attack, unless: {situation.unnoticed: true, status.strangling: true}}
    triggers:
      - {at: hit, then: [{to: self, impose: status.strangling}]}
  knife: {name: {hu: Kés, en: Knife}, style: close, attack: 3, defence: 1, damage: 0, speed: 5, blade: 0, types: [piercing], secondary: [slashing]}
  kris:
    name: {hu: Kriszkés, en: Kris}
    style: close
    attack: 5
    defence: 2
    damage: 0
    speed: 5
    blade: 0
    types: [piercing]
    secondary: [slashing]
    effects:
      - {stat: damage, add: 3, when: {damage_type: piercing, foe.armoured: false}}
      - {flag: stopped_by_armour, when: {damage_type: piercing}}
  leaf-dagger: {name: {hu: Levéltőr, en: Leaf dagger}, style: close, attack: 4, defence: 5, damage: 1, speed: 5, blade: 0, types: [piercing], secondary: [slashing]}
  pommel: {name: {hu: Markolatgomb, en: Pommel}, style: close, attack: -7, defence: -7, damage: 0, speed: 5, blade: 0, types: [crushing]}
  poison-fang:
    name: {hu: Méregfog, en: Poison fang}
    style: close
    attack: 3
    defence: 3
    damage: 0
    speed: 5
    blade: 0
    types: [piercing]
    note: {hu: A méreg erejét a fegyver poison kulcsa adja meg., en: The weapon key poison gives the strength of its venom.}
  pugoss-dagger: {name: {hu: Pugoss, en: Pugoss dagger}, style: close, attack: 5, defence: 4, damage: 1, speed: 5, blade: 0, types: [piercing], secondary: [slashing], untrained_as: dagger}
  ramiera: {name: {hu: Ramiera, en: Ramiera}, style: close, attack: 5, defence: 5, damage: 2, speed: 5, blade: 0, types: [piercing], secondary: [slashing], untrained_as: short-sword}
  parrying-dagger: {name: {hu: "Tőr, hárító", en: Parrying dagger}, style: close, attack: 4, defence: 10, damage: 0, speed: 5, blade: 0, types: [piercing], traits: [parrying]}
  serpent-dagger: {name: {hu: "Tőr, kígyó", en: Serpent dagger}, style: close, attack: 4, defence: 4, damage: 2, speed: 5, blade: 0, types: [piercing], secondary: [slashing], secondary_damage: 0}
  punch-dagger: {name: {hu: "Tőr, ököl", en: Punch dagger}, style: close, attack: 0, defence: -5, damage: 0, speed: 5, blade: 0, types: [piercing]}
  armour-piercing-dagger:
    name: {hu: "Tőr, páncélszúró", en: Armour-piercing dagger}
    style: close
    attack: 8
    defence: 2
    damage: 1
    speed: 6
    blade: 0.5
    types: [piercing]
    penetration: 5
    effects:
      - {stat: penetration, add: 1, per: strength}
  slan-dagger: {name: {hu: "Tőr, Slan", en: Slan dagger}, style: close, attack: 6, defence: 2, damage: 2, speed: 5, blade: 0, types: [piercing], secondary: [slashing]}
  iron-fist: {name: {hu: Vasököl / páncélkesztyű, en: Iron fist}, style: close, attack: -7, defence: -7, damage: 0, speed: 5, blade: 0, types: [crushing]}
  dzsenn-sabre: {name: {hu: "Kard, dzsenn szablya", en: Dzsenn sabre}, style: sword, attack: 15, defence: 15, damage: 4, speed: 5, blade: 1, types: [slashing], secondary: [piercing], traits: [curved]}
  emrelin-sword: {name: {hu: "Kard, emrelin", en: Emrelin sword}, style: sword, attack: 13, defence: 13, damage: 4, speed: 6, blade: 1, types: [slashing], secondary: [piercing]}
  headhunter-sword: {name: {hu: "Kard, fejvadász", en: Headhunter sword}, style: sword, attack: 9, defence: 11, damage: 3, speed: 5, blade: 0.5, types: [slashing], secondary: [piercing], traits: [parrying], training: {headhunter_tradition: 6}, untrained_as: short-sword}
  khanjar: {name: {hu: "Kard, handzsár", en: Khanjar}, style: sword, attack: 13, defence: 10, damage: 4, speed: 6, blade: 1, types: [slashing], traits: [curved], minimum: {strength: 2}}
  hiequar: {name: {hu: "Kard, hiequar", en: Hiequar}, style: sword, attack: 12, defence: 8, damage: 4, speed: 6, blade: 1, types: [piercing], secondary: [slashing], penetration: 2}
  long-sword: {name: {hu: "Kard, hosszú", en: Long sword}, style: sword, attack: 12, defence: 12, damage: 4, speed: 6, blade: 1, types: [slashing], secondary: [piercing]}
  yataghan: {name: {hu: "Kard, jatagán", en: Yataghan}, style: sword, attack: 9, defence: 7, damage: 1, speed: 5, blade: 0.5, types: [slashing], secondary: [piercing], traits: [curved]}
  two-handed-sword: {name: {hu: "Kard, kétkezes", en: Two-handed sword}, style: sword, hands: 2, attack: 20, defence: 15, damage: 8, speed: 8, blade: 2, types: [slashing], secondary: [piercing], minimum: {strength: 2, toughness: 1}}
  khossas: {name: {hu: "Kard, khossas", en: Khossas}, style: sword, attack: 11, defence: 10, damage: 4, speed: 6, blade: 1, types: [slashing], secondary: [piercing]}
  serpent-sword: {name: {hu: "Kard, kígyó", en: Serpent sword}, style: sword, attack: 11, defence: 11, damage: 3, speed: 6, blade: 1, types: [slashing], secondary: [piercing], secondary_damage: 5, traits: [curved]}
  lagoss: {name: {hu: "Kard, Lagoss", en: Lagoss}, style: sword, attack: 16, defence: 16, damage: 4, speed: 6, blade: 1, types: [slashing], secondary: [piercing], training: {headhunter_tradition: 9}, untrained_as: long-sword}
  knight-sword: {name: {hu: "Kard, lovag", en: Knight sword}, style: sword, attack: 15, defence: 12, damage: 6, speed: 7, blade: 1, types: [slashing], secondary: [piercing], penetration: 1, minimum: {strength: 2}}
  bastard-sword:
    name: {hu: "Kard, másfélkezes", en: Bastard sword}
    style: sword
    hands: 2
    attack: 16
    defence: 16
    damage: 5
    speed: 7
    blade: 1.5
    types: [slashing]
    secondary: [piercing]
    effects:
      - {stat: [attack, defence], add: 10, per: strength, when: {strength: {at_most: 0}}}
      - {stat: [attack, defence], add: -10, when: {strength: {at_most: 0}}}
      - {stat: damage, add: 1, per: strength, when: {strength: {at_most: 0}}}
      - {stat: damage, add: -1, when: {strength: {at_most: 0}}}
  bastard-sword-one-hand:
    name: {hu: "Kard, másfélkezes (egy kézzel)", en: Bastard sword (one hand)}
    base: bastard-sword
    style: sword
    attack: 11
    defence: 11
    damage: 2
    speed: 7
    blade: 1.5
    types: [slashing]
    secondary: [piercing]
    effects:
      - {stat: [attack, defence], add: 10, per: strength, when: {strength: {at_most: 0}}}
      - {stat: [attack, defence], add: -10, when: {strength: {at_most: 0}}}
      - {stat: damage, add: 1, per: strength, when: {strength: {at_most: 0}}}
      - {stat: damage, add: -1, when: {strength: {at_most: 0}}}
  master-sword: {name: {hu: "Kard, mesterkard", en: Master sword}, style: sword, hands: 2, attack: 18, defence: 13, damage: 5, speed: 7, blade: 1.5, types: [slashing], secondary: [piercing]}
  master-sword-one-hand: {name: {hu: "Kard, mesterkard (egy kézzel)", en: Master sword (one hand)}, base: master-sword, style: sword, attack: 13, defence: 8, damage: 2, speed: 7, blade: 1.5, types: [slashing], secondary: [piercing]}
  pugoss-sword: {name: {hu: "Kard, Pugoss", en: Pugoss sword}, style: sword, attack: 12, defence: 12, damage: 3, speed: 5, blade: 0.5, types: [slashing], secondary: [piercing], training: {headhunter_tradition: 9}, untrained_as: short-sword}
  rapier: {name: {hu: "Kard, rapír", en: Rapier}, style: sword, attack: 12, defence: 12, damage: 3, speed: 6, blade: 1, types: [piercing], secondary: [slashing]}
  short-sword: {name: {hu: "Kard, rövid", en: Short sword}, style: sword, attack: 8, defence: 8, damage: 2, speed: 6, blade: 0.5, types: [piercing], secondary: [slashing]}
  slan-sword: {name: {hu: "Kard, Slan", en: Slan sword}, style: sword, hands: 2, attack: 19, defence: 13, damage: 6, speed: 6, blade: 1.5, types: [slashing], secondary: [piercing], penetration: 2, training: {slan_tradition: 6}, untrained_as: bastard-sword}
  slan-sword-one-hand: {name: {hu: "Kard, Slan (egy kézzel)", en: Slan sword (one hand)}, base: slan-sword, style: sword, attack: 14, defence: 8, damage: 3, speed: 6, blade: 1.5, types: [slashing], secondary: [piercing], training: {slan_tradition: 6}, untrained_as: bastard-sword-one-hand}
  slan-short-sword: {name: {hu: "Kard, Slan rövid", en: Slan short sword}, style: sword, attack: 11, defence: 5, damage: 4, speed: 5, blade: 0.5, types: [slashing], secondary: [piercing], training: {slan_tradition: 6}, untrained_as: short-sword}
  slan-battle-sword: {name: {hu: "Kard, Slan csatakard", en: Slan battle sword}, style: sword, hands: 2, attack: 23, defence: 17, damage: 9, speed: 8, blade: 2, types: [slashing], secondary: [piercing], penetration: 2, training: {slan_tradition: 6}, untrained_as: two-handed-sword}
  sabre: {name: {hu: "Kard, szablya", en: Sabre}, style: sword, attack: 12, defence: 12, damage: 3, speed: 6, blade: 1, types: [slashing], secondary: [piercing], traits: [curved]}
  mara-sequor: {name: {hu: Mara-sequor, en: Mara-sequor}, style: sword, hands: 2, attack: 20, defence: 16, damage: 6, speed: 6, blade: 1.5, types: [slashing], secondary: [piercing], penetration: 2, training: {headhunter_tradition: 9}, untrained_as: bastard-sword}
  mara-sequor-one-hand: {name: {hu: Mara-sequor (egy kézzel), en: Mara-sequor (one hand)}, base: mara-sequor, style: sword, attack: 15, defence: 11, damage: 3, speed: 6, blade: 1.5, types: [slashing], secondary: [piercing], training: {headhunter_tradition: 9}, untrained_as: bastard-sword-one-hand}
  meneth: {name: {hu: Meneth, en: Meneth}, style: sword, attack: 10, defence: 7, damage: 4, speed: 6, blade: 0.5, types: [slashing], training: {amund_tradition: 9}, untrained_as: short-sword}
  predoc-straight-sword: {name: {hu: Predoci egyeneskard, en: Predoc straight sword}, style: sword, attack: 13, defence: 11, damage: 4, speed: 6, blade: 1, types: [slashing], secondary: [piercing]}
  sequor: {name: {hu: Sequor, en: Sequor}, style: sword, attack: 13, defence: 11, damage: 4, speed: 5, blade: 0.5, types: [slashing], secondary: [piercing], traits: [curved], training: {headhunter_tradition: 9}, untrained_as: short-sword}
  smallsword:
    name: {hu: Tőrkard, en: Smallsword}
    style: sword
    attack: 12
    defence: 12
    damage: 2
    speed: 5
    blade: 1
    types: [piercing]
    secondary: [slashing]
    traits: [no-strength]
    effects:
      - {stat: defence, add: 10, when: {foe.weapon: smallsword}}
      - {stat: defence, add: -8, when: {foe.style: crush}}
  hatchet: {name: {hu: Balta, en: Hatchet}, style: crush, attack: 6, defence: 1, damage: 2, speed: 6, blade: 0, types: [crushing], traits: [blunt-head]}
  short-stick: {name: {hu: "Bot, rövid", en: Short stick}, style: crush, attack: 9, defence: 6, damage: -3, speed: 5, blade: 0.5, types: [crushing]}
  cudgel: {name: {hu: "Bot, furkós", en: Cudgel}, style: crush, attack: 10, defence: 8, damage: -1, speed: 6, blade: 1, types: [crushing]}
  one-handed-mace: {name: {hu: "Buzogány, egykezes", en: One-handed mace}, style: crush, attack: 12, defence: 8, damage: 4, speed: 6, blade: 1, types: [crushing], traits: [blunt-head]}
  two-handed-mace: {name: {hu: "Buzogány, kétkezes", en: Two-handed mace}, style: crush, hands: 2, attack: 20, defence: 8, damage: 8, speed: 8, blade: 1.5, types: [crushing], penetration: 5, traits: [blunt-head], minimum: {strength: 2}}
  flail:
    name: {hu: "Buzogány, láncos", en: Flail}
    style: crush
    attack: 15
    defence: 6
    damage: 4
    speed: 6
    blade: 1
    types: [crushing]
    traits: [blunt-head, chain]
    effects:
      - {stat: shield_defence, whose: foe, times: 0.5}
  shadlek-mace: {name: {hu: "Buzogány, shadleki", en: Shadlek mace}, style: crush, attack: 14, defence: 9, damage: 5, speed: 6, blade: 1, types: [crushing], penetration: 3, traits: [blunt-head]}
  flanged-mace: {name: {hu: "Buzogány, tollas", en: Flanged mace}, style: crush, attack: 9, defence: 4, damage: 4, speed: 5, blade: 0.5, types: [crushing], penetration: 2, traits: [blunt-head]}
  one-handed-battle-axe: {name: {hu: "Csatabárd, egykezes", en: One-handed battle axe}, style: crush, attack: 8, defence: 8, damage: 4, speed: 6, blade: 0.5, types: [crushing], penetration: 2, traits: [blunt-head]}
  two-handed-battle-axe: {name: {hu: "Csatabárd, kétkezes", en: Two-handed battle axe}, style: crush, hands: 2, attack: 18, defence: 10, damage: 8, speed: 8, blade: 1.5, types: [crushing], penetration: 4, traits: [blunt-head]}
  war-pick:
    name: {hu: Csatacsákány, en: War pick}
    style: crush
    attack: 14
    defence: 5
    damage: 5
    speed: 7
    blade: 1
    types: [crushing]
    penetration: 10
    triggers:
      - {at: wound, chance: [3, 6], then: [{to: self, disarm: true}]}
  war-hammer: {name: {hu: Harci kalapács, en: War hammer}, style: crush, hands: 2, attack: 20, defence: 8, damage: 7, speed: 8, blade: 1.5, types: [crushing], minimum: {strength: 2}}
  halberd: {name: {hu: Alabárd, en: Halberd}, style: polearm, hands: 2, attack: 28, defence: 28, damage: 4, speed: 8, blade: 3, types: [piercing, crushing], secondary: [slashing], penetration: 6, traits: [hooked]}
  quarterstaff: {name: {hu: "Bot, hosszú", en: Quarterstaff}, style: polearm, hands: 2, attack: 16, defence: 24, damage: 1, speed: 6, blade: 2, types: [crushing]}
  spear: {name: {hu: Lándzsa, en: Spear}, aliases: ["Lándzsa, keskeny hegyű"], style: polearm, hands: 2, attack: 32, defence: 32, damage: 2, speed: 6, blade: 4, types: [piercing], penetration: 4}
  spear-broad-head: {name: {hu: Lándzsa (széles hegyű), en: Spear (broad head)}, base: spear, style: polearm, hands: 2, attack: 32, defence: 32, damage: 4, speed: 6, blade: 4, types: [piercing]}
  pike: {name: {hu: Pika, en: Pike}, aliases: ["Pika, keskeny hegyű"], style: polearm, hands: 2, attack: 40, defence: 40, damage: 2, speed: 9, blade: 8, types: [piercing], penetration: 4}
  pike-broad-head: {name: {hu: Pika (széles hegyű), en: Pike (broad head)}, base: pike, style: polearm, hands: 2, attack: 40, defence: 40, damage: 4, speed: 9, blade: 8, types: [piercing]}
  one-handed-harpoon:
    name: {hu: "Szigony, egykezes", en: One-handed harpoon}
    style: polearm
    attack: 10
    defence: 14
    damage: 2
    speed: 7
    blade: 2
    types: [piercing]
    effects:
      - {stat: deep_wound, add: 5}
    triggers:
      - {at: wound, when: {foe.armoured: true}, chance: [3, 6], then: [{to: self, disarm: true}]}
      - {at: wound, when: {foe.armoured: false}, chance: [1, 6], then: [{to: self, disarm: true}]}
  two-handed-harpoon:
    name: {hu: "Szigony, kétkezes", en: Two-handed harpoon}
    style: polearm
    hands: 2
    attack: 22
    defence: 26
    damage: 4
    speed: 8
    blade: 3
    types: [piercing]
    penetration: 2
    effects:
      - {stat: deep_wound, add: 5}
    triggers:
      - {at: wound, when: {foe.armoured: true}, chance: [3, 6], then: [{to: self, disarm: true}]}
      - {at: wound, when: {foe.armoured: false}, chance: [1, 6], then: [{to: self, disarm: true}]}
  small-shield: {name: {hu: Kis pajzs, en: Small shield}, style: close, attack: 0, defence: 10, damage: 0, speed: 6, blade: 0, types: [crushing], traits: [shield]}
  medium-shield: {name: {hu: Közepes pajzs, en: Medium shield}, style: close, attack: 0, defence: 30, damage: 0, speed: 6, blade: 0, types: [crushing], traits: [shield], minimum: {strength: 1}}
  large-shield: {name: {hu: Nagy pajzs, en: Large shield}, style: close, attack: 0, defence: 50, damage: 0, speed: 6, blade: 0, types: [crushing], traits: [shield], minimum: {strength: 2}}
  bola:
    name: {hu: Bola, en: Bola}
    style: throwing
    aim: 2
    divisor: 1
    damage: 0
    speed: 10
    blade: 0
    types: [crushing]
    range: 20
    traits: [thrown, no-strength]
    effects:
      - {flag: harmless}
    triggers:
      - {at: hit, then: [{impose: situation.prone}]}
  javelin: {name: {hu: Dárda, en: Javelin}, style: throwing, aim: 3, divisor: 2, damage: 3, speed: 8, blade: 0, types: [piercing], penetration: 3, range: 5, range_per_strength: 3, traits: [thrown, shield-breaker], minimum: {strength: 0}}
  net:
    name: {hu: Dobóháló, en: Throwing net}
    style: throwing
    aim: 0
    divisor: 1
    damage: 0
    speed: 10
    blade: 0
    types: [crushing]
    range: 4
    range_per_strength: 1
    traits: [thrown, no-strength]
    effects:
      - {flag: harmless}
    triggers:
      - {at: hit, then: [{impose: status.netted}]}
  throwing-axe: {name: {hu: Hajítóbárd, en: Throwing axe}, style: throwing, aim: 4, divisor: 2, damage: 2, speed: 6, blade: 0, types: [crushing], range: 20, range_per_strength: 4, traits: [thrown, shield-breaker]}
  throwing-knife:
    name: {hu: Hajítótőr, en: Throwing knife}
    style: throwing
    traits: [thrown]
    aim: 4
    divisor: 2
    damage: 0
    speed: 5
    blade: 0
    types: [piercing]
    range: 15
    effects:
      - {stat: aim, add: 10, when: {in_fight: true, base_cell: [1]}}
  stone: {name: {hu: Kő, en: Stone}, style: throwing, aim: 0, divisor: 1, damage: -10, speed: 5, blade: 0, types: [crushing], range: 20, range_per_strength: 5, traits: [thrown]}
  lasso:
    name: {hu: Lasszó, en: Lasso}
    style: throwing
    aim: 0
    divisor: 1
    damage: 0
    speed: 9
    blade: 0
    types: [crushing]
    range: 10
    traits: [no-strength]
    effects:
      - {flag: harmless}
    triggers:
      - {at: hit, then: [{impose: situation.prone}]}
  sling:
    name: {hu: Parittya, en: Sling}
    style: throwing
    aim: 4
    divisor: 2
    damage: 0
    speed: 9
    blade: 0
    types: [crushing]
    range: 70
    effects:
      - {stat: armour, whose: foe, times: 2}
  thrown-ramiera: {name: {hu: Ramiera, en: Ramiera (thrown)}, style: throwing, aim: 1, divisor: 1, damage: 0, speed: 6, blade: 0, types: [piercing], range: 10, traits: [thrown]}
  slan-star: {name: {hu: Slan csillag, en: Slan star}, style: throwing, aim: 3, divisor: 1, damage: -5, speed: 4, blade: 0, types: [piercing], range: 15, traits: [thrown]}
  thrown-dagger: {name: {hu: Tőr, en: Dagger (thrown)}, style: throwing, aim: 2, divisor: 2, damage: 0, speed: 6, blade: 0, types: [piercing], range: 10, traits: [thrown]}
  shortbow: {name: {hu: Rövid íj, en: Shortbow}, style: archery, hands: 2, aim: 10, divisor: 3, damage: 1, speed: 5, blade: 0, types: [piercing], strength_limit: 2, range: 60, traits: [bow]}
  longbow: {name: {hu: Hosszú íj, en: Longbow}, style: archery, hands: 2, aim: 12, divisor: 3, damage: 3, speed: 7, blade: 0, types: [piercing], strength_limit: 3, range: 120, traits: [bow]}
  recurve-bow: {name: {hu: Visszacsapó íj, en: Recurve bow}, style: archery, hands: 2, aim: 10, divisor: 3, damage: 4, speed: 7, blade: 0, types: [piercing], penetration: 3, strength_limit: 4, range: 160, traits: [bow]}
  elven-bow: {name: {hu: Elf íj, en: Elven bow}, style: archery, hands: 2, aim: 13, divisor: 4, damage: 4, speed: 6, blade: 0, types: [piercing], range: 120, traits: [no-strength, bow], untrained_as: longbow}
  small-blowgun:
    name: {hu: "Fúvócső, kicsi", en: Small blowgun}
    style: archery
    aim: 8
    divisor: 1
    damage: 0
    speed: 8
    blade: 0
    types: [piercing]
    range: 16
    traits: [no-strength]
    effects:
      - {flag: dart}
  hunting-blowgun: {name: {hu: "Fúvócső, vadász", en: Hunting blowgun}, style: archery, hands: 2, aim: 10, divisor: 1, damage: -10, speed: 9, blade: 0, types: [piercing], range: 30, traits: [no-strength]}
  hand-crossbow:
    name: {hu: Kézi nyílpuska, en: Hand crossbow}
    style: crossbows
    aim: 10
    divisor: 3
    damage: 0
    speed: 9
    blade: 0
    types: [piercing]
    range: 20
    traits: [no-strength, crossbow]
    effects:
      - {stat: attacks, at_most: 1, unless: {feat.rapid-reload: 1}}
  light-crossbow:
    name: {hu: Nyílpuska, en: Light crossbow}
    style: crossbows
    hands: 2
    aim: 16
    divisor: 4
    damage: 6
    speed: 12
    blade: 0
    types: [piercing]
    penetration: 8
    range: 50
    traits: [no-strength, crossbow]
    effects:
      - {stat: attacks, at_most: 1, unless: {feat.rapid-reload: 1}}
  heavy-crossbow:
    name: {hu: Nehéz nyílpuska, en: Heavy crossbow}
    style: crossbows
    hands: 2
    aim: 16
    divisor: 4
    damage: 14
    speed: 15
    blade: 0
    types: [piercing]
    penetration: 15
    range: 80
    traits: [no-strength, crossbow]
    effects:
      - {stat: attacks, at_most: 1}
  shadoni-crossbow: {name: {hu: Shadoni páncéltörő, en: Shadoni armour-breaker}, style: crossbows, hands: 2, aim: 0, divisor: 4, damage: 20, blade: 0, types: [crushing], penetration: 20, range: 120, reload: 3, traits: [no-strength, crossbow]}
  kharei-crossbow: {name: {hu: Kharei nyílpuska, en: Kharei repeating crossbow}, style: crossbows, hands: 2, aim: 14, divisor: 4, damage: 3, speed: 5, blade: 0, types: [piercing], range: 50, reload: 1, magazine: 5, traits: [no-strength, crossbow]}
  aquir-crossbow:
    name: {hu: Aquir nyílpuska, en: Aquir crossbow}
    style: crossbows
    aim: 16
    divisor: 4
    damage: 6
    speed: 6
    blade: 0
    types: [piercing]
    penetration: 20
    range: 50
    traits: [no-strength, crossbow]
    untrained_as: light-crossbow
    effects:
      - {flag: lethal}
  # The book gives a spell no CÉ or divisor, so these are the shortbow's.
  magic-missile:
    name: {hu: Mágikus lövedék, en: Magic missile}
    style: magic_aim
    aim: 10
    divisor: 3
    damage: 0
    blade: 0
    types: [energy]
    traits: [no-strength]
    effects:
      - {flag: harmless}
    note: {hu: A találat hatását a varázslat vagy a KM adja meg., en: The spell or the game master says what a hit does.}
  improvised-object: {name: {hu: Nem dobásra készített tárgy, en: Improvised object}, style: throwing, aim: 0, divisor: 1, damage: 0, blade: 0, types: [crushing], range: 5, range_per_strength: 1}
