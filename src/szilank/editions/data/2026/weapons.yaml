# Rule data: CC BY-NC-SA 4.0, see NOTICE.
weapons:
  halberd: {name: {hu: Alabárd S+V, en: Halberd (blade and point)}, aliases: [Alabárd], style: polearm, hands: 2, attack: 10, defence: 10, damage: 4, speed: 9, blade: 3, types: [slashing], secondary: [piercing], traits: [hooked]}
  halberd-hammer: {name: {hu: Alabárd Z, en: Halberd (hammer)}, style: polearm, hands: 2, attack: 7, defence: 10, damage: 4, speed: 9, blade: 3, types: [crushing], penetration: 5, traits: [hooked]}
  hatchet: {name: {hu: Balta, en: Hatchet}, style: crush, attack: 2, defence: 0, damage: 2, speed: 7, blade: 0, types: [crushing], traits: [blunt-head]}
  gut-ripper:
    name: {hu: Béltépő, en: Gut-ripper}
    style: close
    attack: 2
    defence: 0
    damage: 1
    speed: 6
    blade: 0
    types: [piercing]
    strength_limit: 2
    traits: [curved]
    effects:
      - {stat: deep_wound, add: 5}
    triggers:
      - {at: wound, when: {foe.armoured: true}, then: [{to: self, disarm: true}]}
      - {at: wound, when: {foe.armoured: false}, chance: [2, 6], then: [{to: self, disarm: true}]}
  cudgel: {name: {hu: "Bot, furkós", en: Cudgel}, style: crush, attack: 3, defence: 2, damage: -1, speed: 7, blade: 1, types: [crushing], strength_limit: 2}
  quarterstaff: {name: {hu: "Bot, hosszú", en: Quarterstaff}, style: polearm, hands: 2, attack: 6, defence: 8, damage: 1, speed: 7, blade: 2, types: [crushing], strength_limit: 2}
  short-stick: {name: {hu: "Bot, rövid", en: Short stick}, style: crush, attack: 3, defence: 2, damage: -3, speed: 6, blade: 0.5, types: [crushing], strength_limit: 0}
  one-handed-mace: {name: {hu: "Buzogány, egykezes", en: One-handed mace}, style: crush, attack: 4, defence: 2, damage: 4, speed: 7, blade: 1, types: [crushing], strength_limit: 4, traits: [blunt-head]}
  two-handed-mace: {name: {hu: "Buzogány, kétkezes", en: Two-handed mace}, style: crush, hands: 2, attack: 7, defence: 2, damage: 8, speed: 9, blade: 1.5, types: [crushing], penetration: 5, traits: [blunt-head], minimum: {strength: 2}}
  flail:
    name: {hu: "Buzogány, láncos", en: Flail}
    style: crush
    attack: 6
    defence: 2
    damage: 4
    speed: 7
    blade: 1
    types: [crushing]
    traits: [blunt-head, chain]
    effects:
      - {stat: shield_defence, whose: foe, times: 0.5}
  shadlek-mace: {name: {hu: "Buzogány, shadleki", en: Shadlek mace}, style: crush, attack: 6, defence: 3, damage: 5, speed: 7, blade: 1, types: [crushing], penetration: 3, traits: [blunt-head]}
  flanged-mace: {name: {hu: "Buzogány, tollas", en: Flanged mace}, style: crush, attack: 3, defence: 1, damage: 4, speed: 6, blade: 0.5, types: [crushing], penetration: 2, strength_limit: 4, traits: [blunt-head]}
  one-handed-battle-axe: {name: {hu: "Csatabárd, egykezes", en: One-handed battleaxe}, style: crush, attack: 4, defence: 2, damage: 4, speed: 7, blade: 0.5, types: [slashing], penetration: 2, strength_limit: 4, traits: [blunt-head]}
  two-handed-battle-axe: {name: {hu: "Csatabárd, kétkezes", en: Two-handed battleaxe}, style: crush, hands: 2, attack: 6, defence: 3, damage: 8, speed: 9, blade: 1.5, types: [slashing], penetration: 4, traits: [blunt-head]}
  war-pick:
    name: {hu: Csatacsákány, en: War pick}
    style: crush
    attack: 5
    defence: 2
    damage: 5
    speed: 8
    blade: 1
    types: [piercing]
    penetration: 10
    triggers:
      - {at: wound, chance: [3, 6], then: [{to: self, disarm: true}]}
  jambiya: {name: {hu: Dzsambia, en: Jambiya}, style: close, attack: 2, defence: 2, damage: 0, speed: 6, blade: 0, types: [slashing], secondary: [piercing], strength_limit: 0, traits: [curved]}
  garrote:
    name: {hu: Garott, en: Garrote}
    style: close
    hands: 2
    attack: 0
    defence: 0
    damage: 8
    speed: 6
    blade: 0
    types: [slashing]
    strength_limit: 5
    effects:
      - {flag: no_attack, unless: {situation.sneak-attack: true, status.strangling: true}}
      - {stat: attacks, at_most: 1}
      - {stat: [wear_factor, loss_factor], whose: foe, at_least: 2, when: {status.strangling: true, foe.situation.grapple: false}}
    triggers:
      - {at: hit, then: [{to: self, impose: status.strangling}, {to: self, impose: situation.grapple}, {impose: situation.grapple}]}
  war-hammer: {name: {hu: Harci kalapács, en: War hammer}, style: crush, hands: 2, attack: 7, defence: 2, damage: 7, speed: 9, blade: 1.5, types: [crushing], minimum: {strength: 2}}
  parrying-bracer: {name: {hu: "Hárító: Alkarvédő", en: Parrying bracer}, style: close, attack: 0, defence: 2, damage: -10, speed: 99, blade: 0, types: [crushing], strength_limit: 0, traits: [parrying, only-parries]}
  parrying-gauntlet: {name: {hu: "Hárító: Csatakesztyű", en: Parrying gauntlet}, style: sword, attack: 0, defence: 2, damage: 0, speed: 99, blade: 0, types: [crushing], traits: [parrying, only-parries]}
  parrying-cloak: {name: {hu: "Hárító: Köpeny", en: Parrying cloak}, style: sword, attack: 0, defence: 3, damage: -20, speed: 99, blade: 0, types: [crushing], strength_limit: 0, traits: [parrying, only-parries]}
  parrying-tonfa: {name: {hu: "Hárító: Tonfa", en: Parrying tonfa}, style: close, attack: 0, defence: 2, damage: -3, speed: 6, blade: 0, types: [crushing], strength_limit: 0, traits: [parrying, only-parries]}
  dzsenn-sabre: {name: {hu: "Kard, dzsenn szablya", en: Dzsenn sabre}, style: sword, attack: 5, defence: 5, damage: 4, speed: 6, blade: 1, types: [slashing], secondary: [piercing], traits: [curved]}
  emrelin-sword: {name: {hu: "Kard, emrelin", en: Emrelin sword}, style: sword, attack: 5, defence: 4, damage: 4, speed: 7, blade: 1, types: [slashing], secondary: [piercing]}
  headhunter-sword: {name: {hu: "Kard, fejvadász", en: Headhunter sword}, style: sword, attack: 3, defence: 4, damage: 3, speed: 6, blade: 0.5, types: [slashing], secondary: [piercing], strength_limit: 2, traits: [parrying]}
  khanjar: {name: {hu: "Kard, handzsár", en: Khanjar sword}, style: sword, attack: 5, defence: 3, damage: 4, speed: 7, blade: 1, types: [slashing], traits: [curved], minimum: {strength: 2}}
  hiequar: {name: {hu: "Kard, hiequar", en: Hiequar sword}, style: sword, attack: 4, defence: 3, damage: 4, speed: 7, blade: 1, types: [piercing], secondary: [slashing], penetration: 2, strength_limit: 3}
  long-sword: {name: {hu: "Kard, hosszú", en: Longsword}, style: sword, attack: 4, defence: 4, damage: 4, speed: 7, blade: 1, types: [slashing], secondary: [piercing]}
  yataghan: {name: {hu: "Kard, jatagán", en: Yatagan}, style: sword, attack: 3, defence: 2, damage: 1, speed: 6, blade: 0.5, types: [slashing], secondary: [piercing], strength_limit: 3, traits: [curved]}
  two-handed-sword: {name: {hu: "Kard, kétkezes", en: Greatsword}, style: sword, hands: 2, attack: 7, defence: 5, damage: 8, speed: 9, blade: 2, types: [slashing], secondary: [piercing], minimum: {strength: 2, toughness: 1}}
  khossas: {name: {hu: "Kard, khossas", en: Khossas sword}, style: sword, attack: 4, defence: 3, damage: 4, speed: 7, blade: 1, types: [slashing], secondary: [piercing], strength_limit: 3}
  serpent-sword: {name: {hu: "Kard, kígyó", en: Serpent sword}, style: sword, attack: 3, defence: 4, damage: 3, speed: 7, blade: 1, types: [slashing], secondary: [piercing], secondary_damage: 5, strength_limit: 1, traits: [curved]}
  lagoss: {name: {hu: "Kard, Lagoss", en: Lagoss sword}, style: sword, attack: 6, defence: 5, damage: 4, speed: 7, blade: 1, types: [slashing], secondary: [piercing], untrained_as: long-sword, presumed_trained: true}
  knight-sword: {name: {hu: "Kard, lovag", en: Knight's sword}, style: sword, attack: 6, defence: 4, damage: 6, speed: 8, blade: 1, types: [slashing], secondary: [piercing], penetration: 1, minimum: {strength: 2}}
  bastard-sword-one-hand: {name: {hu: "Kard, másfélkezes (1K)", en: Bastard sword (one hand)}, base: bastard-sword, label: "Kard, másfélkezes", style: sword, attack: 4, defence: 3, damage: 5, speed: 8, blade: 1.5, types: [slashing], secondary: [piercing], strength_limit: 2, minimum: {strength: 2}}
  bastard-sword: {name: {hu: "Kard, másfélkezes (2K)", en: Bastard sword (two hands)}, aliases: ["Kard, másfélkezes"], style: sword, hands: 2, attack: 6, defence: 5, damage: 5, speed: 8, blade: 1.5, types: [slashing], secondary: [piercing], minimum: {strength: 2}}
  master-sword-one-hand: {name: {hu: "Kard, mesterkard (1K)", en: Master sword (one hand)}, base: master-sword, label: "Kard, mesterkard", style: sword, attack: 5, defence: 2, damage: 5, speed: 8, blade: 1.5, types: [slashing], secondary: [piercing], strength_limit: 2, minimum: {strength: 2}}
  master-sword: {name: {hu: "Kard, mesterkard (2K)", en: Master sword (two hands)}, aliases: ["Kard, mesterkard"], style: sword, hands: 2, attack: 7, defence: 4, damage: 5, speed: 8, blade: 1.5, types: [slashing], secondary: [piercing], minimum: {strength: 2}}
  pugoss-sword: {name: {hu: "Kard, Pugoss", en: Pugoss sword}, style: sword, attack: 4, defence: 4, damage: 3, speed: 6, blade: 0.5, types: [slashing], secondary: [piercing], strength_limit: 3}
  rapier: {name: {hu: "Kard, rapír", en: Rapier}, style: sword, attack: 4, defence: 4, damage: 3, speed: 7, blade: 1, types: [piercing], secondary: [slashing], strength_limit: 3}
  short-sword: {name: {hu: "Kard, rövid", en: Shortsword}, style: sword, attack: 3, defence: 2, damage: 2, speed: 7, blade: 0.5, types: [piercing], secondary: [slashing], strength_limit: 2}
  slan-sword-one-hand: {name: {hu: "Kard, Slan 1K", en: Slan sword (one hand)}, base: slan-sword, label: "Kard, Slan", style: sword, attack: 5, defence: 3, damage: 6, speed: 7, blade: 1.5, types: [slashing], secondary: [piercing], penetration: 2, strength_limit: 3}
  slan-sword: {name: {hu: "Kard, Slan 2K", en: Slan sword (two hands)}, aliases: ["Kard, Slan"], style: sword, hands: 2, attack: 7, defence: 4, damage: 6, speed: 7, blade: 1.5, types: [slashing], secondary: [piercing], penetration: 2}
  slan-battle-sword: {name: {hu: "Kard, Slan csatakard", en: Slan battle sword}, style: sword, hands: 2, attack: 8, defence: 7, damage: 9, speed: 9, blade: 2, types: [slashing], secondary: [piercing], penetration: 2}
  slan-short-sword: {name: {hu: "Kard, Slan rövid", en: Slan shortsword}, style: sword, attack: 3, defence: 2, damage: 4, speed: 6, blade: 0.5, types: [slashing], secondary: [piercing], strength_limit: 3}
  sabre: {name: {hu: "Kard, szablya", en: Sabre}, style: sword, attack: 4, defence: 4, damage: 3, speed: 7, blade: 1, types: [slashing], secondary: [piercing], strength_limit: 4, traits: [curved]}
  knife: {name: {hu: Kés, en: Knife}, style: close, attack: 1, defence: 1, damage: 0, speed: 6, blade: 0, types: [piercing], secondary: [slashing], strength_limit: 2}
  war-lance:
    name: {hu: "Kopja, harci", en: War lance}
    style: polearm
    hands: 2
    attack: 13
    defence: 13
    damage: 10
    speed: 99
    blade: 4
    types: [piercing]
    penetration: 5
    strength_limit: 0
    needs: {1: {situation.mounted: true}}
    note: {hu: "Gyalog nem ad TÉ-t, VÉ-t, SP-t és átütést.", en: "On foot it gives no TÉ, VÉ, SP or penetration."}
    effects:
      - {stat: [weapon_attack, weapon_defence, weapon_damage, penetration], times: 0, unless: {situation.mounted: true, as_app: true, fresh: true}}
  tournament-lance: {name: {hu: "Kopja, torna", en: Tournament lance}, style: polearm, hands: 2, attack: 13, defence: 13, damage: -3, speed: 99, blade: 4, types: [piercing], strength_limit: 0}
  scourge: {name: {hu: Korbács, en: Scourge}, style: whip, attack: 3, defence: 0, damage: -1, speed: 6, blade: 1, types: [crushing], strength_limit: 2, traits: [curved]}
  kris:
    name: {hu: Kriszkés, en: Kris}
    style: close
    attack: 2
    defence: 1
    damage: 3
    speed: 6
    blade: 0
    types: [piercing]
    secondary: [slashing]
    secondary_damage: 0
    strength_limit: 2
    effects:
      - {stat: weapon_damage, set: 0, when: {foe.armoured: true}}
      - {flag: no_thrust, when: {foe.armoured: true}}
  spear: {name: {hu: "Lándzsa, keskeny hegyű", en: Narrow-headed spear}, aliases: [Lándzsa], style: polearm, hands: 2, attack: 12, defence: 13, damage: 2, speed: 7, blade: 4, types: [piercing], penetration: 4}
  spear-broad-head: {name: {hu: "Lándzsa, széles hegyű", en: Broad-headed spear}, style: polearm, hands: 2, attack: 12, defence: 13, damage: 4, speed: 7, blade: 4, types: [piercing]}
  leaf-dagger: {name: {hu: Levéltőr, en: Leaf dagger}, style: close, attack: 2, defence: 3, damage: 1, speed: 6, blade: 0, types: [piercing], secondary: [slashing], strength_limit: 2}
  mara-sequor-one-hand: {name: {hu: Mara-sequor 1K, en: Mara-sequor (one hand)}, base: mara-sequor, label: Mara-sequor, style: sword, attack: 6, defence: 4, damage: 6, speed: 7, blade: 1.5, types: [slashing], secondary: [piercing], strength_limit: 3}
  mara-sequor: {name: {hu: Mara-sequor 2K, en: Mara-sequor (two hands)}, aliases: [Mara-sequor], style: sword, hands: 2, attack: 7, defence: 5, damage: 6, speed: 7, blade: 1.5, types: [slashing], secondary: [piercing], penetration: 2}
  pommel: {name: {hu: Markolatgomb, en: Pommel}, style: close, attack: -1, defence: -2, damage: 0, speed: 6, blade: 0, types: [crushing], strength_limit: 3}
  meneth:
    name: {hu: Meneth, en: Meneth}
    style: sword
    attack: 3
    defence: 2
    damage: 4
    speed: 7
    blade: 0.5
    types: [slashing]
    traits: [curved]
    effects:
      - {stat: armour, whose: foe, times: 2}
  poison-fang:
    name: {hu: Méregfog, en: Venom fang}
    style: close
    attack: 1
    defence: 1
    damage: 0
    speed: 6
    blade: 0
    types: [piercing]
    strength_limit: 0
    note: {hu: A méreg erejét a fegyver poison kulcsa adja meg., en: The weapon key poison gives the strength of its venom.}
  whip: {name: {hu: Ostor, en: Whip}, style: whip, attack: 5, defence: 2, damage: 1, speed: 8, blade: 3, types: [crushing], strength_limit: 3, traits: [curved]}
  whip-sword:
    name: {hu: Ostorkard, en: Whip sword}
    style: whip
    attack: 10
    defence: 10
    damage: 3
    speed: 8
    blade: 3
    types: [slashing]
    traits: [curved]
    effects:
      - {stat: attack_advantage, whose: foe, add: -1, when: {foe.situation.from-behind: true}, unless: {status.watchful: true}}
    triggers:
      - {at: attack, when: {die: {at_most: 10}, feat.weapon-mastery: false}, then: [{to: self, blow: weapon}]}
      - {at: attack, when: {die: {at_most: 2}, feat.weapon-mastery: [1]}, then: [{to: self, blow: weapon}]}
  pike: {name: {hu: "Pika, keskeny hegyű", en: Narrow-headed pike}, aliases: [Pika], style: polearm, hands: 2, attack: 16, defence: 16, damage: 2, speed: 10, blade: 5, types: [piercing], penetration: 4, strength_limit: 3, traits: [pike]}
  pike-broad-head: {name: {hu: "Pika, széles hegyű", en: Broad-headed pike}, style: polearm, hands: 2, attack: 16, defence: 16, damage: 4, speed: 10, blade: 5, types: [piercing], strength_limit: 3, traits: [pike]}
  predoc-straight-sword: {name: {hu: Predoci egyeneskard, en: Predoc straight sword}, style: sword, attack: 5, defence: 4, damage: 4, speed: 7, blade: 1, types: [slashing], secondary: [piercing]}
  pugoss-dagger: {name: {hu: Pugoss, en: Pugoss dagger}, style: close, attack: 3, defence: 2, damage: 1, speed: 6, blade: 0.5, types: [piercing], secondary: [slashing], strength_limit: 3}
  bare-hand:
    name: {hu: Puszta kéz, en: Bare hands}
    style: close
    attack: -3
    defence: -3
    damage: -5
    speed: 6
    blade: 0
    types: [crushing]
    effects:
      - {stat: real_every, set: 5}
  bare-hand-grappling:
    name: {hu: Puszta kéz Belharcban, en: Bare hands (grappling)}
    style: close
    attack: 0
    defence: 0
    damage: 0
    speed: 6
    blade: 0
    types: [crushing]
    effects:
      - {stat: real_every, set: 5}
  ramiera: {name: {hu: Ramiera, en: Ramiera}, style: close, attack: 3, defence: 3, damage: 2, speed: 6, blade: 0.5, types: [piercing], secondary: [slashing], strength_limit: 3, untrained_as: dagger, presumed_trained: true}
  sequor: {name: {hu: Sequor, en: Sequor}, style: sword, attack: 4, defence: 3, damage: 4, speed: 6, blade: 0.5, types: [slashing], secondary: [piercing], strength_limit: 3, traits: [curved]}
  one-handed-harpoon:
    name: {hu: "Szigony, egykezes", en: One-handed harpoon}
    style: polearm
    attack: 4
    defence: 5
    damage: 2
    speed: 8
    blade: 2
    types: [piercing]
    strength_limit: 3
    effects:
      - {stat: deep_wound, add: 5}
  two-handed-harpoon: {name: {hu: "Szigony, kétkezes", en: Two-handed harpoon}, style: polearm, hands: 2, attack: 7, defence: 9, damage: 4, speed: 9, blade: 3, types: [piercing], penetration: 2}
  dagger: {name: {hu: Tőr, en: Dagger}, style: close, attack: 2, defence: 1, damage: 1, speed: 6, blade: 0, types: [piercing], secondary: [slashing]}
  parrying-dagger: {name: {hu: "Tőr, hárító", en: Parrying dagger}, style: close, attack: 1, defence: 3, damage: 0, speed: 6, blade: 0.5, types: [piercing], strength_limit: 0, traits: [parrying]}
  serpent-dagger: {name: {hu: "Tőr, kígyó", en: Serpent dagger}, style: close, attack: 2, defence: 2, damage: 2, speed: 6, blade: 0, types: [piercing], secondary: [slashing], secondary_damage: 0, strength_limit: 1}
  punch-dagger: {name: {hu: "Tőr, ököl", en: Punch dagger}, style: close, attack: 0, defence: -3, damage: 0, speed: 6, blade: 0, types: [piercing], strength_limit: 2}
  armour-piercing-dagger: {name: {hu: "Tőr, páncélszúró", en: Armour-piercing dagger}, style: close, attack: 3, defence: 0, damage: 1, speed: 7, blade: 0.5, types: [piercing], strength_limit: 5}
  slan-dagger: {name: {hu: "Tőr, Slan", en: Slan dagger}, style: close, attack: 2, defence: 1, damage: 2, speed: 6, blade: 0.5, types: [piercing], secondary: [slashing], strength_limit: 2}
  smallsword:
    name: {hu: Tőrkard, en: Smallsword}
    style: sword
    attack: 4
    defence: 4
    damage: 2
    speed: 6
    blade: 1
    types: [piercing]
    secondary: [slashing]
    strength_limit: 1
    effects:
      - {stat: [wear_factor, loss_factor], whose: foe, at_least: 2, when: {foe.damage_type: crushing, foe.armed: true}}
  iron-fist: {name: {hu: Vasököl / páncélkesztyű, en: Knuckleduster or gauntlet}, style: close, attack: -1, defence: -2, damage: 0, speed: 6, blade: 0, types: [crushing], strength_limit: 3}
  practice-sword: {name: {hu: Vívóbot, en: Practice sword}, style: sword, attack: 4, defence: 4, damage: -5, speed: 7, blade: 1, types: [crushing], strength_limit: 1}
  small-shield: {name: {hu: Kis Pajzs, en: Small shield}, style: close, attack: 1, defence: 3, damage: 0, speed: 6, blade: 0, types: [crushing], strength_limit: 0, traits: [shield]}
  medium-shield: {name: {hu: Közepes Pajzs, en: Medium shield}, style: close, attack: 1, defence: 10, damage: 0, speed: 7, blade: 0, types: [crushing], strength_limit: 2, traits: [shield], minimum: {strength: 1}}
  large-shield: {name: {hu: Nagy Pajzs, en: Large shield}, style: close, attack: 1, defence: 16, damage: 0, speed: 9, blade: 0, types: [crushing], strength_limit: 4, traits: [shield], minimum: {strength: 2}}
  aquir-crossbow:
    name: {hu: Aquir nyílpuska, en: Aquir crossbow}
    style: crossbows
    aim: 6
    divisor: 5
    damage: 6
    blade: 0
    types: [piercing]
    penetration: 20
    range: 50
    reload: 1
    traits: [no-strength, crossbow]
    effects:
      - {flag: lethal, when: {trained: true}}
      - {stat: penetration, set: 0, unless: {trained: true}}
  bola:
    name: {hu: Bola, en: Bola}
    style: throwing
    traits: [thrown]
    hands: 2
    aim: 0
    divisor: 2
    damage: 0
    speed: 11
    blade: 0
    types: [crushing]
    strength_limit: 0
    range: 20
    effects:
      - {flag: harmless}
    triggers:
      - {at: hit, then: [{impose: status.netted}]}
  javelin: {name: {hu: Dárda, en: Javelin}, style: throwing, aim: 3, divisor: 3, damage: 3, speed: 9, blade: 0, types: [piercing], penetration: 3, range: 5, range_per_strength: 3, traits: [thrown, shield-breaker], minimum: {strength: 0}}
  throwing-star:
    name: {hu: Dobócsillag, en: Throwing star}
    style: throwing
    traits: [thrown]
    aim: 1
    divisor: 2
    damage: -3
    speed: 5
    blade: 0
    types: [piercing]
    strength_limit: 0
    range: 15
    effects:
      - {stat: armour, whose: foe, times: 2}
  net:
    name: {hu: Dobóháló, en: Throwing net}
    aliases: [throwing-net]
    style: throwing
    traits: [thrown]
    hands: 2
    aim: 0
    divisor: 2
    damage: 0
    speed: 11
    blade: 0
    types: [crushing]
    strength_limit: 0
    range: 4
    range_per_strength: 1
    effects:
      - {flag: harmless}
    triggers:
      - {at: hit, then: [{impose: status.netted}]}
  elven-bow:
    name: {hu: Elf íj, en: Elven bow}
    style: archery
    hands: 2
    aim: 5
    divisor: 5
    damage: 4
    speed: 7
    blade: 0
    types: [piercing]
    range: 120
    traits: [no-strength, bow]
    effects:
      - {stat: divisor, set: 4, unless: {trained: true}}
  small-blowgun:
    name: {hu: "Fúvócső, kicsi", en: Small blowpipe}
    aliases: [small-blowpipe]
    style: crossbows
    aim: 2
    divisor: 3
    damage: 0
    speed: 9
    blade: 0
    types: [piercing]
    range: 16
    traits: [no-strength]
    effects:
      - {flag: dart}
  hunting-blowgun: {name: {hu: "Fúvócső, vadász", en: Hunting blowpipe}, aliases: [hunting-blowpipe], style: crossbows, hands: 2, aim: 3, divisor: 4, damage: -10, speed: 10, blade: 0, types: [piercing], range: 30, traits: [no-strength]}
  throwing-axe: {name: {hu: Hajítóbárd, en: Throwing axe}, style: throwing, aim: 2, divisor: 3, damage: 2, speed: 7, blade: 0, types: [crushing], range: 20, range_per_strength: 4, traits: [thrown, shield-breaker]}
  throwing-knife: {name: {hu: Hajítótőr, en: Throwing knife}, style: throwing, aim: 2, divisor: 3, damage: 0, speed: 6, blade: 0, types: [piercing], strength_limit: 1, range: 10, traits: [thrown]}
  longbow: {name: {hu: Hosszú íj, en: Longbow}, style: archery, hands: 2, aim: 4, divisor: 4, damage: 3, speed: 8, blade: 0, types: [piercing], strength_limit: 3, range: 120, traits: [bow]}
  hand-crossbow: {name: {hu: Kézi nyílpuska, en: Hand crossbow}, style: crossbows, aim: 3, divisor: 4, damage: 0, blade: 0, types: [piercing], range: 20, reload: 1, traits: [no-strength, crossbow]}
  kharei-crossbow: {name: {hu: Kharei nyílpuska, en: Kharei crossbow}, style: crossbows, hands: 2, aim: 4, divisor: 4, damage: 3, blade: 0, types: [piercing], range: 50, reload: 1, magazine: 5, traits: [no-strength, crossbow]}
  stone: {name: {hu: Kő, en: Stone}, style: throwing, aim: 1, divisor: 2, damage: -10, speed: 6, blade: 0, types: [crushing], strength_limit: 0, range: 20, range_per_strength: 5, traits: [thrown]}
  lasso:
    name: {hu: Lasszó, en: Lasso}
    style: throwing
    hands: 2
    aim: 0
    divisor: 1
    damage: 0
    speed: 10
    blade: 0
    types: [crushing]
    strength_limit: 0
    range: 10
    effects:
      - {flag: harmless}
    triggers:
      - {at: hit, then: [{impose: status.netted}]}
  heavy-crossbow: {name: {hu: Nehéz nyílpuska, en: Heavy crossbow}, style: crossbows, hands: 2, aim: 5, divisor: 5, damage: 14, blade: 0, types: [piercing], penetration: 15, range: 80, reload: 1, traits: [no-strength, crossbow]}
  light-crossbow: {name: {hu: Nyílpuska, en: Crossbow}, aliases: [crossbow], style: crossbows, hands: 2, aim: 5, divisor: 5, damage: 6, blade: 0, types: [piercing], penetration: 8, range: 50, reload: 1, traits: [no-strength, crossbow]}
  sling:
    name: {hu: Parittya, en: Sling}
    style: throwing
    aim: 1
    divisor: 3
    damage: 2
    speed: 10
    blade: 0
    types: [crushing]
    strength_limit: 2
    range: 70
    effects:
      - {stat: armour, whose: foe, times: 2}
  thrown-ramiera: {name: {hu: Ramiera, en: Ramiera (thrown)}, style: throwing, aim: 0, divisor: 2, damage: 0, speed: 7, blade: 0, types: [piercing], strength_limit: 0, range: 10, traits: [thrown]}
  shortbow: {name: {hu: Rövid íj, en: Shortbow}, style: archery, hands: 2, aim: 3, divisor: 4, damage: 1, speed: 6, blade: 0, types: [piercing], strength_limit: 2, range: 60, traits: [bow]}
  shadoni-crossbow: {name: {hu: Shadoni páncéltörő, en: Shadoni armour-breaker}, aliases: [shadoni-armour-breaker, Shad0ni páncéltörő], style: crossbows, hands: 2, aim: 0, divisor: 6, damage: 20, blade: 0, types: [crushing], penetration: 20, range: 120, reload: 3, traits: [no-strength, crossbow]}
  thrown-dagger: {name: {hu: Tőr, en: Dagger (thrown)}, style: throwing, aim: 1, divisor: 2, damage: 0, speed: 7, blade: 0, types: [piercing], strength_limit: 0, range: 10, traits: [thrown]}
  recurve-bow: {name: {hu: Visszacsapó íj, en: Recurve bow}, style: archery, hands: 2, aim: 3, divisor: 4, damage: 4, speed: 8, blade: 0, types: [piercing], penetration: 3, strength_limit: 4, range: 160, traits: [bow]}
  improvised-object:
    name: {hu: Nem dobásra készített tárgy, en: Improvised object}
    style: throwing
    aim: 0
    divisor: 1
    damage: -5
    speed: 9
    blade: 0
    types: [crushing]
    strength_limit: 2
    range: 5
    range_per_strength: 1
    effects:
      - {stat: [aim_advantage, damage_advantage], add: -1, unless: {feat.throw-objects: 1}}
      # From level 12 an object flies like a throwing knife.
      - {stat: [aim_advantage, damage_advantage], add: 1, when: &master {weapon: improvised-object, style_level: 12, as_app: false}, unless: {feat.throw-objects: 1}}
      - {stat: aim, add: 2, when: *master}
      - {stat: divisor, set: 3, when: *master}
      - {stat: weapon_damage, set: 0, when: *master}
      - {stat: strength_damage, at_most: 1, when: *master}
      - {stat: speed, set: 6, when: *master}
      - {stat: range, at_least: 10, when: *master}
  spell-range-i:
    name: {hu: Mágiatáv I, en: Spell range I}
    style: magic_aim
    aim: 1
    divisor: 1
    damage: 0
    blade: 0
    types: [energy]
    traits: [no-strength]
    effects:
      - {flag: harmless}
    note: {hu: A találat hatását a KM adja meg., en: The game master enters what a hit does.}
  spell-range-ii:
    name: {hu: Mágiatáv II, en: Spell range II}
    base: spell-range-i
    style: magic_aim
    aim: 2
    divisor: 2
    damage: 0
    blade: 0
    types: [energy]
    traits: [no-strength]
    effects:
      - {flag: harmless}
    note: {hu: A találat hatását a KM adja meg., en: The game master enters what a hit does.}
  spell-range-iii:
    name: {hu: Mágiatáv III, en: Spell range III}
    base: spell-range-i
    style: magic_aim
    aim: 3
    divisor: 3
    damage: 0
    blade: 0
    types: [energy]
    traits: [no-strength]
    effects:
      - {flag: harmless}
    note: {hu: A találat hatását a KM adja meg., en: The game master enters what a hit does.}
  spell-range-iv:
    name: {hu: Mágiatáv IV, en: Spell range IV}
    base: spell-range-i
    style: magic_aim
    aim: 4
    divisor: 4
    damage: 0
    blade: 0
    types: [energy]
    traits: [no-strength]
    effects:
      - {flag: harmless}
    note: {hu: A találat hatását a KM adja meg., en: The game master enters what a hit does.}
