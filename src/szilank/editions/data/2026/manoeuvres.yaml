# Rule data: CC BY-NC-SA 4.0, see NOTICE.
manoeuvres:
  slip-past:
    name: {hu: Átsiklás, en: Slip past}
    difficulty: 6
    phases: [contest, parting]
    against_all: true
    outcomes: &past [{to: self, gets_past: true}]
    note: &chase {hu: "Üldözésnél Gyorsaság-ellenpróba dönt; a nyertes üldöző hátulról támad.", en: "A chase is an opposed Quickness check; a pursuer who wins attacks from behind."}
  break-through:
    name: {hu: Áttörés, en: Break through}
    difficulty: 5
    phases: [interrupt, execution, contest]
    outcomes: *past
    effects:
      - &theirs {stat: difficulty, add: 1, per: foe.strength}
      - &mine {stat: difficulty, add: -1, per: strength}
      - {stat: difficulty, add: 1, when: {foe.shield: medium-shield}}
      - {stat: difficulty, add: 2, when: {foe.shield: large-shield}}
  sever:
    name: {hu: Csonkolás, en: Sever}
    phases: [execution, contest]
    tactics: [charge]
    needs: {1: {style_level: 6}}
    variants:
      arm: {name: {hu: Kéz, en: Hand}, value: 8}
      leg: {name: {hu: Láb, en: Leg}, value: 10}
    effects:
      - &plain {stat: execution, set: 0}
      - &fine {stat: difficulty, add: -2, when: {weapon: smallsword}}
      - &blunt {stat: difficulty, add: 2, when: {damage_type: crushing}, unless: {weapon: bare-hand}}
      - &rushed {stat: difficulty, add: 2, when: {tactic.charge: true}}
    outcomes:
      - {blow: weapon}
      - {impose: situation.off-hand, disarm: true, when: {variant: arm}, harm_share: 0.3333}
      - {impose: situation.prone, when: {variant: leg}, harm_share: 0.5}
  capture:
    name: {hu: Ellenfél elfogása, en: Capture}
    difficulty: 10
    phases: [execution, contest]
    effects: [*plain]
    outcomes: [{impose: status.captured}]
  stand-up:
    name: {hu: Felállás földről, en: Stand up}
    difficulty: 6
    phases: [interrupt, contest]
    requires: {situation.prone: true}
    effects: [{stat: difficulty, add: -0.33334, per: skill.acrobatics, round: up}]
    outcomes: [{to: self, lift: situation.prone}]
  whirlwind:
    name: {hu: Forgószél támadás, en: Whirlwind}
    difficulty: 7
    phases: [execution, contest]
    against_all: true
    needs: {1: {edge: 0}}
    effects:
      - {stat: difficulty, add: 1, per: opponents}
      - {stat: loss_factor, at_most: 0}
    outcomes: [{blow: weapon}]
  disengage:
    name: {hu: Kibontakozás, en: Disengage}
    difficulty: 5
    phases: [contest, parting]
    against_all: true
    tactics: [defensive, full-defence]
    note: *chase
    effects:
      - {stat: difficulty, add: 2, per: blade_gap}
      - {stat: difficulty, add: 2, per: opponents}
      - {stat: difficulty, add: -2}
      - {stat: difficulty, add: -2, per: allies}
    outcomes: [{to: self, lift: status.captured}, {to: self, impose: status.withdrawn}]
  dirty-blow:
    name: {hu: Kiegészítő támadás, en: Dirty blow}
    difficulty: 7
    phases: [execution, contest]
    needs: {1: {skill.close: 4, feat.weapon-mastery: 1}}
    effects: [{stat: [weapon_damage, real_every], set: 0}]
    outcomes: [{blow: bare}, {impose: status.attack-lost, when: {harm: 5}}]
  polearm-trip:
    name: {hu: Lábkirántás szálfegyverrel, en: Polearm trip}
    difficulty: 6
    phases: [execution, contest]
    needs: {1: {skill.polearm: 6}}
    requires: {style: polearm}
    effects: [{stat: difficulty, add: -2, when: {trait.hooked: true}}]
    outcomes: &floored [{impose: situation.prone}]
  knock-down:
    name: {hu: Lábsöprés / Felöklelés, en: Knock down}
    aliases: [leg-sweep]
    difficulty: 8
    phases: [execution, contest]
    needs: {1: {style_level: 5, edge: 0}}
    effects: [*theirs, *mine]
    outcomes: *floored
  chain-trap:
    name: {hu: Lánccsapda, en: Chain trap}
    difficulty: 9
    phases: [execution, contest]
    needs: {1: {feat.weapon-mastery: 1}}
    requires: {trait.chain: true, foe.blade: 0.5}
    outcomes: [{impose: status.entangled}, {impose: situation.rooted}]
  free-from-chain:
    name: {hu: Lánccsapdából szabadítás, en: Free from a chain}
    aliases: [free-weapon]
    difficulty: 7
    phases: [contest]
    requires: {status.entangled: true}
    outcomes: [{to: self, lift: status.entangled}, {to: self, lift: situation.rooted}]
  disarm:
    name: {hu: Lefegyverzés / Fegyvertörés, en: Disarm}
    phases: [execution, contest]
    needs: {1: {style_level: 5}}
    requires: {foe.armed: true}
    variants:
      drop: {name: {hu: Lefegyverzés, en: Disarm}, value: 10}
      break: {name: {hu: Fegyvertörés, en: Break}, value: 12}
    effects:
      - {stat: difficulty, set: 8, when: {variant: break, foe.style: polearm}}
      - {stat: difficulty, set: 5, when: {foe.status.entangled: true}}
      - {stat: difficulty, add: -2, when: {foe.weapon: smallsword}}
    outcomes:
      - {disarm: true, breaks: true, when: {variant: break}}
      - {disarm: true, otherwise: true}
      - {lift: situation.rooted, when: {foe.status.entangled: true}}
      - {lift: status.entangled}
  knock-out:
    name: {hu: Leütés hátulról, en: Knock out}
    phases: [execution, contest]
    requires: {situation.sneak-attack: true}
    variants:
      weapon: {name: {hu: Zúzófegyver vagy ököl, en: Blunt weapon or fist}, value: 6, requires: {damage_type: crushing}}
      pommel: {name: {hu: Markolatgomb, en: Pommel}, value: 6}
    effects:
      - {stat: difficulty, add: 3, when: {foe.piece.helmet: true}}
      - {stat: real_every, set: 5}
      - {stat: weapon_damage, set: 0, when: {variant: pommel}}
    outcomes:
      - {blow: weapon, when: {variant: weapon}}
      - {blow: bare, when: {variant: pommel}}
      - {impose: status.consciousness, rank: 3, harm_share: 0.25, harm_round: down}
      - {impose: status.consciousness, otherwise: true}
  master-mark:
    name: {hu: Mesterjel, en: Master's mark}
    difficulty: 10
    phases: [execution, contest]
    needs: {1: {feat.weapon-mastery: 2}}
    requires: {pointed: true, blade: {at_most: 1}}
    gm: true
    note: {hu: "Jelet karcol; bőrön 1 ÉP. A bonyolultabb jel 1-2-vel nehezebb.", en: "Scratches a mark, for 1 ÉP on skin. An intricate one is 1 or 2 harder."}
  get-behind:
    name: {hu: Mögékerülés, en: Get behind}
    difficulty: 8
    phases: [contest]
    requires: {allies: 1}
    effects:
      - {stat: difficulty, add: -2, when: {allies: 2}}
      - {stat: difficulty, add: -2, when: {allies: 3}}
    outcomes: [{to: self, impose: situation.from-behind, one_attack: true}]
  shield-bash:
    name: {hu: Pajzzsal felöklelés, en: Shield bash}
    difficulty: 7
    phases: [execution, contest]
    needs: {1: {style_level: 5, feat.shield-use: 2}}
    requires: {shield: [medium-shield, large-shield]}
    effects: [*theirs, *mine, {stat: difficulty, add: 2, per: foe.feat.shield-use, unless: {foe.shield: none}}]
    outcomes: *floored
  damage-shield:
    name: {hu: Pajzsrongálás, en: Damage a shield}
    difficulty: 6
    phases: [execution, contest]
    needs: {1: {style_level: 6, strength: 1}}
    requires: {foe.grip: shield}
    note: {hu: A fegyver anyaga nem lehet puhább a pajzsénál., en: The weapon's material must be at least as hard as the shield's.}
    effects:
      - {stat: shield_defence, whose: foe, times: 0}
      - {flag: no_manoeuvre, unless: {damage_type: crushing, hands: 2}}
    outcomes: [{shield_share: 0.5, when: {damage_type: crushing}}, {shield_share: 0.25, otherwise: true}]
  precise-strike:
    name: {hu: Precíz támadás, en: Precise strike}
    aliases: [aimed-strike]
    phases: [execution, contest]
    tactics: [charge]
    needs: {1: {style_level: 6}}
    variants:
      area: {name: {hu: Fedetlen terület, en: Uncovered area}, value: 0}
      limb: {name: {hu: Végtag, en: Limb}, value: 8}
      point: {name: {hu: Érmányi pont, en: Coin-sized point}, value: 10, requires: {damage_type: piercing}}
      eye: {name: {hu: Szem, en: Eye}, value: 12}
      pain: {name: {hu: Kínokozás, en: Inflict pain}, value: 10, requires: {feat.inflict-pain: 1, feat.combat-anatomy: 1, hands: [1], status.frenzy: false}}
    effects:
      - *plain
      - {stat: difficulty, add: 0.1, per: foe.coverage, when: {variant: area}}
      - {stat: difficulty, add: 1, when: {variant: area, foe.coverage: {at_most: 9}}}
      - {stat: difficulty, add: -1, when: {variant: area, foe.coverage: 100}}
      - *fine
      - *blunt
      - *rushed
      - {flag: bare_spot, unless: {variant: limb}}
      - {flag: bare_spot, when: {foe.coverage: {at_most: 50}}}
      - {flag: [sure_contest, bare_spot], when: {weapon: armour-piercing-dagger, situation.grapple: true, foe.situation.prone: true}}
      - {flag: no_manoeuvre, when: {variant: pain, damage_type: crushing}, unless: {style: whip}}
    outcomes: [{blow: weapon, unless: {variant: pain}}, {hp: 1, defence: 3, when: {variant: pain}}]
  pounce:
    name: {hu: Rávetődés hátulról, en: Pounce}
    aliases: [leap-on-back]
    difficulty: 6
    phases: [execution, contest]
    effects: [{flag: no_manoeuvre, unless: {situation.from-behind: true, situation.sneak-attack: true}}]
    outcomes: [{impose: situation.grapple}, {to: self, impose: situation.grapple}, {to: self, impose: situation.from-behind}]
  keep-away:
    name: {hu: Távoltartás, en: Keep away}
    aliases: [keep-at-bay]
    difficulty: 5
    phases: [execution, contest]
    needs: {1: {style_level: 5}}
    requires: {edge: 1}
    outcomes: [{impose: status.attack-lost}]
  herd:
    name: {hu: Terelés, en: Herd}
    difficulty: 8
    phases: [contest]
    needs: {1: {style_level: 6}}
    gm: true
    note: {hu: "Oda tereli az ellenfelet, ahová akarja.", en: Drives the foe where the user wants.}
  enter-close-combat:
    name: {hu: Belharcba kerülés, en: Enter a grapple}
    aliases: [enter-grapple]
    difficulty: 9
    phases: [interrupt, contest]
    grappling: true
    overrides_at: 4
    requires: {style: close, blade: {at_most: 0}, situation.grapple: false}
    effects: [{stat: difficulty, set: 5, when: {situation.from-behind: true}}]
    outcomes: [{impose: situation.grapple}, {to: self, impose: situation.grapple}]
  leave-close-combat:
    name: {hu: Belharcból kibontakozás, en: Leave a grapple}
    aliases: [leave-grapple]
    difficulty: 5
    phases: [interrupt, contest]
    grappling: true
    free_after_wound: true
    tactics: [defensive, full-defence]
    requires: &close {situation.grapple: true}
    effects:
      - {stat: difficulty, set: 9, when: {foe.status.strangling: true}}
      - {stat: difficulty, add: 2, when: {foe.situation.from-behind: true}}
    outcomes:
      - {lift: situation.grapple}
      - {to: self, lift: situation.grapple}
      - {lift: situation.from-behind}
  throw:
    name: {hu: Átdobás, en: Throw}
    difficulty: 7
    phases: [execution, contest]
    grappling: true
    requires: *close
    outcomes: *floored
  pin:
    name: {hu: "Feszítés, Leszorítás", en: Pin}
    difficulty: 8
    phases: [execution, contest]
    grappling: true
    requires: {situation.grapple: true, status.pinned: false}
    outcomes: [{impose: status.pinned}]
  escape-pin:
    name: {hu: Feszítésből kijövetel, en: Escape a pin}
    difficulty: 8
    phases: [execution, contest]
    grappling: true
    requires: {status.pinned: true}
    outcomes: [{to: self, lift: status.pinned}]
  trip:
    name: {hu: Gáncsolás, en: Trip}
    difficulty: 7
    phases: [execution, contest]
    grappling: true
    requires: *close
    needs: {1: {skill.close: 5}}
    outcomes: *floored
  break-arm:
    name: {hu: Kéztörés, en: Break an arm}
    difficulty: 9
    phases: [execution, contest]
    grappling: true
    requires: *close
    outcomes: [{hp: 7, defence: 3}, {impose: situation.off-hand}]
  break-leg:
    name: {hu: Lábtörés, en: Break a leg}
    difficulty: 10
    phases: [execution, contest]
    grappling: true
    requires: *close
    outcomes: [{hp: 9, defence: 3}, {impose: situation.rooted}]
  headbutt:
    name: {hu: Lefejelés, en: Headbutt}
    difficulty: 7
    phases: [execution, contest]
    grappling: true
    requires: *close
    outcomes: [{hp: 5, defence: 3}]
  steer:
    name: {hu: Leforgatás/Irányítás, en: Steer}
    difficulty: 10
    phases: [execution, contest]
    grappling: true
    requires: *close
    gm: true
    note: {hu: Legfeljebb 5 métert mozgatja az ellenfelet., en: Moves the foe up to 5 m.}
    effects: [{stat: difficulty, set: 6, when: {foe.status.pinned: true}}]
  break-neck:
    name: {hu: Nyaktörés, en: Break the neck}
    difficulty: 12
    phases: [execution, contest]
    grappling: true
    requires: {situation.grapple: true, foe.status.pinned: true}
    outcomes: [{state: dead}]
