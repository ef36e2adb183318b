# Rule data: CC BY-NC-SA 4.0, see NOTICE.
manoeuvres:
  disengage:
    name: {hu: Kibontakozás, en: Disengage}
    difficulty: 5
    phases: [contest, parting]
    against_all: true
    tactics: [defensive, full-defence]
    note: &chase {hu: "Üldözésnél Gyorsaság-ellenpróba dönt; a nyertes üldöző hátulról támad.", en: "A chase is an opposed Quickness check; a pursuer who wins attacks from behind."}
    effects: &crowd
      - {stat: difficulty, add: 2, per: blade_gap}
      - {stat: difficulty, add: 2, per: opponents}
      - {stat: difficulty, add: -2}
      - {stat: difficulty, add: -2, per: allies}
    outcomes: [{to: self, lift: status.captured}, {to: self, impose: status.withdrawn}]
  slip-past:
    name: {hu: Átsiklás, en: Slip past}
    difficulty: 6
    phases: [contest, parting]
    against_all: true
    tactics: null
    outcomes: [{to: self, gets_past: true}]
    note: *chase
    effects: *crowd
  enter-close-combat:
    name: {hu: Belharcba kerülés, en: Enter close combat}
    difficulty: 9
    phases: [interrupt, contest]
    overrides_at: 4
    needs: {1: {feat.infighting: 1}}
    requires: {style: close, blade: {at_most: 0}, situation.close-combat: false}
    effects: [{stat: difficulty, add: -4, when: {situation.from-behind: true}}]
    outcomes: &grapple [{impose: situation.close-combat}, {to: self, impose: situation.close-combat}]
  leave-close-combat:
    name: {hu: Belharcból kibontakozás, en: Leave close combat}
    difficulty: 5
    phases: [interrupt, contest]
    grappling: true
    free_after_wound: true
    tactics: [defensive, full-defence]
    requires: &close {situation.close-combat: true}
    effects: [{stat: difficulty, add: 2, when: {foe.situation.from-behind: true}}]
    outcomes:
      - {lift: situation.close-combat}
      - {to: self, lift: situation.close-combat}
      - {lift: situation.from-behind}
  aimed-strike:
    name: {hu: Területre / Pontra támadás, en: Aimed strike}
    aliases: [precise-strike]
    phases: [execution, contest]
    tactics: [charge]
    needs: {1: {style_level: 6}}
    variants:
      area: &area {name: {hu: Fedetlen terület, en: Unarmoured area}, value: 0}
      limb: &limb {name: {hu: Végtag, en: Limb}, value: 8}
      point: &point {name: {hu: Érmányi pont, en: Coin-sized point}, value: 10, requires: {damage_type: piercing}}
      eye: &eye {name: {hu: Szem, en: Eye}, value: 12}
      pain: {name: {hu: Kínokozás, en: Inflict pain}, value: 10, requires: {feat.inflict-pain: 1, hands: [1], damage_type: [piercing, slashing], status.frenzy: false}}
    effects:
      - {stat: execution, set: 0}
      - &by-coverage {stat: difficulty, add: 0.1, per: foe.coverage, when: {variant: area}}
      - &least {stat: difficulty, add: 1, when: {variant: area, foe.coverage: {at_most: 9}}}
      - &most {stat: difficulty, add: -1, when: {variant: area, foe.coverage: 100}}
      - &blunt {stat: difficulty, add: 2, when: {style: crush}}
      - &fine {stat: difficulty, add: -2, when: {weapon: [rapier, smallsword]}}
      - &charging {stat: difficulty, add: 2, when: {tactic.charge: true}}
      - &bare {flag: bare_spot, unless: {variant: limb}}
      - &bare-limb {flag: bare_spot, when: {foe.coverage: {at_most: 50}}}
      - &covered {flag: covered_spot}
      - &poke {flag: no_manoeuvre, when: {variant: eye, pointed: false}, unless: {feat.combat-anatomy: 3}}
    outcomes: [{blow: weapon, unless: {variant: pain}}, {hp: 1, when: {variant: pain}}]
  sever:
    name: {hu: Csonkolás, en: Sever}
    phases: [execution, contest]
    tactics: [charge]
    needs: {1: {style_level: 6}}
    variants:
      arm: {name: {hu: Kéz, en: Arm}, value: 8}
      leg: {name: {hu: Láb, en: Leg}, value: 10}
    effects: [{stat: execution, set: 0}, *blunt, *fine, *charging, *bare-limb, *covered]
    outcomes:
      - {blow: weapon}
      - {impose: status.broken-arm, disarm: true, when: {variant: arm}, harm_share: 0.3333}
      - {impose: situation.prone, when: {variant: leg}, harm_share: 0.5}
      - {impose: situation.rooted, when: {variant: leg}, harm_share: 0.5}
  backstab:
    name: {hu: Orvtámadás, en: Backstab}
    phases: [execution, contest]
    requires: {situation.unnoticed: true, situation.from-behind: true, foe.status.watchful: false}
    variants: {area: *area, limb: *limb, point: *point, eye: *eye}
    effects: [{stat: difficulty, add: -3}, *by-coverage, *least, *most, *blunt, *fine, *bare, *bare-limb, *covered, *poke]
    outcomes: [{blow: weapon}]
  knock-out:
    name: {hu: Leütés hátulról, en: Knock out}
    phases: [execution, contest]
    requires: {situation.unnoticed: true, situation.from-behind: true}
    variants:
      weapon: {name: {hu: Zúzófegyver vagy ököl, en: Crushing weapon or fist}, value: 6, requires: {damage_type: crushing}}
      pommel: {name: {hu: Markolatgomb, en: Pommel}, value: 6}
    effects:
      - {stat: difficulty, add: 3, when: {foe.piece.helmet: true}}
      - {stat: real_every, set: 999}
      - {stat: weapon_damage, set: 0, when: {variant: pommel}}
      - {flag: bare_spot}
    outcomes:
      - {blow: weapon, when: {variant: weapon}}
      - {blow: bare, when: {variant: pommel}}
      - {to: self, lift: situation.from-behind}
      - {state: unconscious, harm_share: 0.25, harm_round: down}
      - {impose: situation.dazed, otherwise: true}
  pounce:
    name: {hu: Rávetődés hátulról, en: Pounce}
    difficulty: 7
    phases: [execution, contest]
    requires: {situation.from-behind: true}
    effects: [{flag: no_execution, when: {situation.unnoticed: true}}]
    outcomes: *grapple
  capture:
    name: {hu: Ellenfél elfogása, en: Capture}
    difficulty: 10
    phases: [execution, contest]
    effects: [{stat: execution, set: 0}]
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
    requires: {blade_gap: {at_most: 0}}
    effects: [{stat: difficulty, add: 1, per: opponents}]
    outcomes: [{blow: weapon}]
  dirty-blow:
    name: {hu: Kiegészítő támadás, en: Dirty blow}
    difficulty: 7
    phases: [execution, contest]
    needs: {1: {skill.close: 4, feat.weapon-mastery: 1}}
    effects: [{stat: [weapon_damage, real_every], set: 0}]
    outcomes: [{blow: bare}, {impose: status.attack-lost, when: {sp: 5}}]
  polearm-trip:
    name: {hu: Lábkirántás szálfegyverrel, en: Polearm trip}
    difficulty: 6
    phases: [execution, contest]
    needs: {1: {skill.polearm: 6}}
    requires: {style: polearm}
    effects: [{stat: difficulty, add: -2, when: {trait.hooked: true}}]
    outcomes: &floored [{impose: situation.prone}]
  leg-sweep:
    name: {hu: Lábsöprés / Öklelés, en: Leg sweep}
    aliases: [knock-down]
    difficulty: 8
    phases: [execution, contest]
    needs: {1: {edge: 1, style_level: 5}}
    outcomes: *floored
  shield-bash:
    name: {hu: Pajzzsal öklelés, en: Shield bash}
    difficulty: 7
    phases: [execution, contest]
    needs: {1: {style_level: 5, feat.shield-use: 2}}
    requires: {shield: [medium-shield, large-shield]}
    effects:
      - &theirs {stat: difficulty, add: 1, per: foe.strength}
      - &mine {stat: difficulty, add: -1, per: strength}
      - {stat: difficulty, add: 2, per: foe.feat.shield-use, unless: {foe.shield: none}}
    outcomes: *floored
  damage-shield:
    name: {hu: Pajzsrongálás, en: Damage a shield}
    difficulty: 6
    phases: [execution, contest]
    needs: {1: {style_level: 6, strength: 1}}
    requires: {foe.grip: shield}
    effects: [{stat: shield_defence, whose: foe, times: 0}]
    outcomes: [{shield_share: 1, when: {style: crush}}, {shield_share: 1, when: {hands: 2}, otherwise: true}]
  disarm:
    name: {hu: Lefegyverzés / Fegyvertörés, en: Disarm}
    phases: [execution, contest]
    needs: {1: {style_level: 5}}
    requires: {foe.armed: true}
    variants:
      drop: {name: {hu: Lefegyverzés, en: Disarm}, value: 10}
      break: {name: {hu: Fegyvertörés, en: Break}, value: 12}
    effects:
      - {stat: difficulty, set: 5, when: {foe.status.entangled: true}}
      - {stat: difficulty, add: -2, when: {variant: break, foe.style: polearm}}
      - {stat: difficulty, add: -2, when: {variant: break, foe.weapon: smallsword}}
    outcomes:
      - {disarm: true, breaks: true, when: {variant: break}}
      - {disarm: true, otherwise: true}
      - {lift: situation.rooted, when: {foe.status.entangled: true}}
      - {lift: status.entangled}
  chain-trap:
    name: {hu: Lánccsapda, en: Chain trap}
    difficulty: 9
    phases: [execution, contest]
    needs: {1: {feat.weapon-mastery: 1}}
    requires: {trait.chain: true, foe.blade: 0.5}
    outcomes: [{impose: status.entangled}, {impose: situation.rooted}]
  free-from-chain:
    name: {hu: Lánccsapdából szabadítás, en: Free from a chain}
    difficulty: 7
    phases: [contest]
    requires: {status.entangled: true}
    outcomes: [{to: self, lift: status.entangled}, {to: self, lift: situation.rooted}]
  master-mark:
    name: {hu: Mesterjel, en: Master's mark}
    difficulty: 10
    phases: [execution, contest]
    needs: {1: {feat.weapon-mastery: 2}}
    requires: {pointed: true, blade: {at_most: 1}}
    gm: true
    note: {hu: Jelet karcol. A bonyolultabb jel 1-2-vel nehezebb., en: Scratches a mark. An intricate one is 1 or 2 harder.}
  get-behind:
    name: {hu: Mögékerülés, en: Get behind}
    difficulty: 8
    phases: [contest]
    requires: {allies: 1}
    effects:
      - {stat: difficulty, add: -2, when: {allies: 2}}
      - {stat: difficulty, add: -2, when: {allies: 3}}
    outcomes: [{to: self, impose: situation.from-behind}]
  keep-away:
    name: {hu: Távoltartás, en: Keep away}
    difficulty: 5
    phases: [execution, contest]
    needs: {1: {style_level: 5}}
    requires: {blade_gap: {at_most: -1}}
    outcomes: [{impose: status.attack-lost}]
  herd:
    name: {hu: Terelés, en: Herd}
    difficulty: 8
    phases: [contest]
    needs: {1: {style_level: 6}}
    gm: true
    note: {hu: "Oda tereli az ellenfelet, ahová akarja.", en: Drives the opponent where the user wants.}
  throw:
    name: {hu: Átdobás, en: Throw}
    difficulty: 5
    phases: [execution, contest]
    grappling: true
    requires: *close
    needs: {1: {skill.close: 4, feat.infighting: 1}}
    outcomes: *floored
  trip:
    name: {hu: Gáncsolás, en: Trip}
    difficulty: 5
    phases: [execution, contest]
    grappling: true
    requires: *close
    needs: {1: {skill.close: 5}}
    outcomes: *floored
  pin:
    name: {hu: "Feszítés, Leszorítás", en: Pin}
    phases: [execution, contest]
    grappling: true
    requires: *close
    needs: {1: {skill.close: 4}}
    variants:
      hold: {name: {hu: Leszorítás, en: Hold}, value: 6, requires: {status.pinned: false}}
      escape: {name: {hu: Kijövetel, en: Escape}, value: 6, requires: {status.pinned: true}}
    effects: [*theirs, *mine, {stat: difficulty, add: 3, when: {variant: hold, skill.close: 4, feat.infighting: false}}]
    outcomes: [{impose: status.pinned, when: {variant: hold}}, {to: self, lift: status.pinned}]
  break-arm:
    name: {hu: Kéztörés, en: Break an arm}
    difficulty: 7
    phases: [execution, contest]
    grappling: true
    requires: *close
    needs: {1: {skill.close: 6, feat.infighting: 1}}
    effects:
      - *theirs
      - *mine
      - &soft {stat: difficulty, add: 1, when: {foe.armour_class: soft}}
      - &flexible {stat: difficulty, add: 3, when: {foe.armour_class: flexible}}
      - &rigid {stat: difficulty, add: 6, when: {foe.armour_class: rigid}}
    outcomes: [{hp: 5}, {impose: status.broken-arm}]
  break-leg:
    name: {hu: Lábtörés, en: Break a leg}
    difficulty: 8
    phases: [execution, contest]
    grappling: true
    requires: *close
    needs: {1: {feat.infighting: 2}}
    effects: [*theirs, *mine, *soft, *flexible, *rigid]
    outcomes: [{hp: 6}, {impose: situation.prone}]
  break-neck:
    name: {hu: Nyaktörés, en: Break the neck}
    difficulty: 10
    phases: [execution, contest]
    grappling: true
    requires: *close
    needs: {1: {feat.infighting: 2, feat.combat-anatomy: 1}}
    effects: [*soft, *flexible, *rigid]
    outcomes: [{state: dead}]
  headbutt:
    name: {hu: Lefejelés, en: Headbutt}
    difficulty: 5
    phases: [execution, contest]
    grappling: true
    requires: *close
    outcomes: [{blow: bare}]
  steer:
    name: {hu: Leforgatás / Irányítás, en: Steer}
    difficulty: 8
    phases: [execution, contest]
    grappling: true
    requires: *close
    gm: true
    note: {hu: "Elfordítja az ellenfelet, és legfeljebb 5 métert mozgatja.", en: Turns the opponent and moves them up to 5 m.}
    effects: [{stat: difficulty, set: 4, when: {foe.status.pinned: true}}]
