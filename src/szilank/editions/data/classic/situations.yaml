# Rule data: CC BY-NC-SA 4.0, see NOTICE.
situations:
  surprise:
    name: {hu: Meglepetés, en: Surprise}
    until: attack
    effects:
      - {stat: attack, add: 20, unless: {situation.unnoticed: true}}
      - {stat: place, add: 1}
      - {stat: shield_defence, whose: foe, times: 0}
      - {stat: difficulty, add: -3, unless: {manoeuvre: [backstab, knock-out]}}
      - {flag: no_interrupt}
  unprepared:
    name: {hu: Készületlenség, en: Unprepared}
    rounds: 1
    effects:
      - {stat: attack, whose: foe, add: 20, when: {faced: false}, unless: {foe.situation.surprise: true, foe.situation.unnoticed: true}}
      - {stat: place, add: -1}
      - {stat: shield_defence, times: 0, when: {faced: false}}
      - {stat: difficulty, whose: foe, add: -3, when: {faced: false}, unless: {foe.situation.surprise: true, manoeuvre: [backstab, knock-out]}}
      - {flag: no_interrupt, whose: foe, when: {faced: false}}
  unnoticed:
    name: {hu: Észrevétlen támadás, en: Unnoticed attack}
    ranks: 7
    until: attack
    note:
      hu: "A fok a célpont mozgása. 1: áll, 2: sétál, 3: kocog, 4: rohan, 5-7: lassan, közepesen, gyorsan cikázik."
      en: "The rank is how the target moves. 1: still, 2: walking, 3: jogging, 4: sprinting, 5-7: erratic at a slow, medium or fast pace."
    effects:
      - {flag: defenceless, whose: foe}
      - {stat: fixed_defence, whose: foe, add: [0, 10, 30, 60, 30, 60, 90]}
      - {stat: place, add: 1}
  from-behind:
    name: {hu: Hátulról támadás, en: From behind}
    effects:
      - {stat: attack, add: 20, when: {with_foe: true}, unless: {situation.unnoticed: true, foe.status.watchful: true}}
      - {stat: shield_defence, whose: foe, times: 0, when: {with_foe: true}, unless: {foe.status.watchful: true}}
  from-half-behind:
    name: {hu: Félhátulról támadás, en: From half behind}
    ranks: 2
    note: {hu: "2. fok: a pajzs felőli oldalról.", en: "Rank 2: from the shield side."}
    effects:
      - {stat: attack, add: 10, when: {with_foe: true}, unless: {situation.unnoticed: true, situation.from-behind: true, foe.status.watchful: true}}
      - {stat: shield_defence, whose: foe, times: [0, null], when: {with_foe: true}, unless: {foe.status.watchful: true}}
  higher-ground:
    name: {hu: Magasabbról, en: Higher ground}
    effects: [{stat: attack, add: 10, unless: {situation.unnoticed: true}}]
  cover:
    name: {hu: Védekező takarásban, en: In cover}
    effects:
      - {stat: attack, add: -10}
      - {stat: attack, whose: foe, add: -20}
  prone:
    name: {hu: Földön fekve, en: Prone}
    effects: [{stat: [attack, defence], add: -10}]
  rooted:
    name: {hu: Helyhez kötve, en: Rooted}
    effects:
      - {stat: initiative, add: -10}
      - {stat: [attack, defence], add: -20}
      - {stat: movement, at_most: 0}
  dazed:
    name: {hu: Kábult, en: Dazed}
    aliases: [bódult, megrendült]
    effects:
      - {stat: initiative, add: -10}
      - {stat: attack, add: -20}
      - {stat: damage, add: -2}
  dim-light:
    name: {hu: Félhomályban, en: Dim light}
    note: {hu: "Nem vonatkozik arra, aki lát a félhomályban.", en: Not for one who can see in it.}
    effects: [{stat: defence, add: -20}]
  fear:
    name: {hu: Félelem alatt, en: Fear}
    aliases: [félelem]
    forces: [{defensive: 20}]
  hatred:
    name: {hu: Gyűlöletből, en: Hatred}
    forces: [{offensive: 15}]
    permits: [seize-initiative]
  off-hand:
    name: {hu: Rosszabbik kézben tartott fegyver, en: Off hand}
    effects:
      - {stat: initiative, add: -10, unless: &either-hand {feat.ambidexterity: 1, feat.two-weapon-fighting: 1}}
      - {stat: [attack, defence], add: -20, unless: *either-hand}
  untrained:
    name: {hu: Képzetlen fegyverhasználat, en: Untrained}
    effects: [{stat: style_bonus, set: -30}]
  unarmed:
    name: {hu: Pusztakezes harc, en: Unarmed}
    effects:
      - {stat: [weapon_attack, weapon_defence], set: -10, unless: {weapon: bare-hand}}
      - {stat: weapon_damage, set: -5, unless: {weapon: bare-hand}}
      - {stat: real_every, set: 5}
  guarding:
    name: {hu: Védő Érték kiterjesztése másra, en: Guarding}
    effects:
      - {flag: guards}
      - {stat: defence, add: -25, when: {for_ward: true}}
  against-beasts:
    name: {hu: Vadállatok ellen, en: Against beasts}
    gm: true
    note: {hu: Az állatok kapjanak Közelharcot és Belharcot., en: Give beasts the close style and Infighting.}
  cramped:
    name: {hu: Beszorított helyzet, en: Cramped}
    ranks: 3
    note:
      hu: "1: berendezett szoba. 2: sikátor, szálfegyverrel előre. 3: sikátor, hátrafelé."
      en: "1: a furnished room. 2: an alley, with a polearm pointing ahead. 3: the same, to the rear."
    effects:
      - {stat: edge, at_most: -1, unless: {foe.situation.cramped: true}}
      - {stat: edge, whose: foe, at_least: 1}
      - {stat: [weapon_attack, weapon_defence], times: [0.5, null], when: {blade: 0.51, hands: [1]}}
      - {stat: [weapon_attack, weapon_defence], times: [0, null], when: {blade: 0.51, hands: 2}}
      - {stat: [weapon_attack, weapon_defence], times: [0, null, 0], when: {style: polearm}}
      - {stat: [attack, defence], add: [null, 15, -15], when: {style: polearm}}
  close-combat:
    name: {hu: Belharci szituáció, en: Close combat}
    aliases: [grapple, Belharci helyzet]
    bond: true
    mutual: true
    effects:
      - {stat: [attack, defence], add: 10, per: strength, when: {with_foe: true}}
      - {stat: [weapon_attack, weapon_defence], at_least: 0, when: {weapon: bare-hand}}
      - {stat: [weapon_attack, weapon_defence], times: 0, when: {blade: 0.01}}
      - {stat: weapon_damage, set: 1, when: {blade: 0.01, listed_damage: 1}}
      - {stat: weapon_damage, set: -5, when: {blade: 0.01, listed_damage: {at_most: 0}}}
      - {stat: frame, add: -5, when: {blade: 0.01}}
      - {stat: edge, at_most: -1, when: {blade: 0.01}}
      - {stat: edge, whose: foe, at_least: 1, when: {blade: 0.01, with_foe: true}}
      - {stat: defence, add: -20, when: {with_foe: false}}
      - {flag: [no_attack, no_manoeuvre], when: {with_foe: false}}
  quick-draw:
    name: {hu: Fegyverrántás, en: Quick draw}
    rounds: 1
    effects:
      - {flag: draws}
      - {flag: no_draw, when: {drawn_style: polearm}}
      - {flag: no_draw, when: {drawn_blade: 2}}
      - {stat: initiative, add: -4, per: drawn_blade, when: {drawn_blade: {at_most: 2.5}}}
      - {stat: initiative, add: -10, when: {drawn_blade: 2.51}}
      # The book prints -10 for this axe, of which its length gives -6.
      - {stat: initiative, add: -4, when: {drawn_weapon: two-handed-battle-axe}}
      - {stat: initiative, add: 5, when: {drawn_weapon: kris}}
  flanked:
    name: {hu: Közrefogva, en: Flanked}
    effects:
      - {stat: weapon_defence, times: 0, when: {weapon: two-handed-sword}}
      - {stat: [weapon_attack, weapon_defence], times: 0, when: {weapon: pike, with_foe: true}}
  no-retreat:
    name: {hu: Nincs hová hátrálni, en: No room to retreat}
    note: {hu: A Teljes védekezés kevesebbet ad., en: Full defence gives less.}
  paired:
    name: {hu: Páros harc, en: Side by side}
    note: {hu: A Páros harc fortélyt kapcsolja be., en: Switches on the pair fighting feat.}
  chase:
    name: {hu: Üldözés, en: Chase}
    note: {hu: A Sprint fortélyt kapcsolja be., en: Switches on the sprint feat.}
  snap-shot:
    name: {hu: Hirtelen lövés, en: Snap shot}
    effects: [{stat: aim, add: -30, unless: {feat.reflex-shot: 1}}]
  practised-target:
    name: {hu: Álló cél belövése, en: Practised target}
    ranks: 3
    effects: [{stat: aim, add: 10, per: rank}]
  unfamiliar-weapon:
    name: {hu: Nem belőtt fegyver, en: Unfamiliar weapon}
    effects:
      - {stat: aim, add: -30, when: {trait.bow: true}, unless: {style_level: 9}}
      - {stat: aim, add: -15, when: {trait.crossbow: true}, unless: {style_level: 9}}
  weapon-quality:
    name: {hu: Fegyver minősége, en: Weapon quality}
    ranks: 5
    note: {hu: "Rossz fegyverhez add meg a fegyver quality értékét.", en: "For a poor weapon, give the weapon's own quality."}
    effects: [{stat: aim, add: 1, per: rank, unless: {style: throwing}}]
  improvised-throw:
    name: {hu: Hajításra nem alkalmas fegyver, en: Improvised throw}
    effects:
      - {stat: aim, set: 0}
      - {stat: divisor, set: 1}
      - {stat: style_bonus, set: -30, when: {shooting: true}, unless: {own_style_level: 6}}
  blind-shot:
    name: {hu: Távharc vaksötétben, en: Blind shot}
    effects:
      - {flag: blind}
      - {stat: multiplier, add: 15, unless: {factor.visibility: unseen-noisy}}

statuses:
  advantage:
    name: {hu: Előnyös helyzet, en: Advantage}
    effects: [{stat: edge, at_least: 1}]
  disadvantage:
    name: {hu: Hátrányos helyzet, en: Disadvantage}
    effects: [{stat: edge, at_most: -1}]
  wounded:
    name: {hu: Sérült, en: Wounded}
    ranks: 3
    gm: true
    note: {hu: "Csak címke: a levonást az életerőtábla magától adja.", en: "A label only: the wound track gives the penalty by itself."}
  unconscious:
    name: {hu: Ájult, en: Unconscious}
    effects: [{flag: out}]
  darkness:
    name: {hu: Sötétség, en: Darkness}
    aliases: [blindness, blind, vakság]
    ranks: 2
    note: {hu: "1: hangokkal. 2: csendben.", en: "1: with sounds. 2: in silence."}
    effects:
      - {stat: initiative, add: [-20, -30]}
      - {stat: [attack, defence], add: [-30, -50]}
  frenzy:
    name: {hu: Harci láz, en: Frenzy}
    action: begin
    needs: {1: {feat.battle-frenzy: 1}}
    effects:
      - {stat: shield_defence, times: 0}
      - {flag: [no_spell, no_flight]}
      - {flag: no_shot, unless: {style: throwing}}
      - {stat: divisor, add: -1, when: {style: throwing}}
  pinned:
    name: {hu: Lefeszítve, en: Pinned}
    bond: true
    effects:
      - {stat: [attack, defence], add: -25}
      - {stat: place, at_most: -1}
      - {stat: movement, at_most: 0}
      - {flag: [no_attack, no_shot], unless: {weapon: bare-hand}}
    triggers:
      - at: manoeuvre
        when: {variant: escape}
        check: {attribute: self_control, skill: pain_tolerance, target: 15}
        failing: [{to: self, impose: status.overpowered}]
  entangled:
    name: {hu: Lánccsapdában, en: Entangled}
    effects:
      - {stat: [weapon_attack, weapon_defence], set: -10}
      - {stat: weapon_damage, set: -5}
      - {stat: real_every, set: 5}
  captured:
    name: {hu: Elfogva, en: Captured}
    effects:
      - {flag: [beaten, no_attack, no_shot, no_spell, interrupted]}
      - {flag: no_manoeuvre, unless: {manoeuvre: disengage}}
      - {stat: difficulty, at_least: 10, at_most: 10}
      - {stat: attack, whose: foe, add: 50, when: {free: true, with_foe: true}}
  broken-arm:
    name: {hu: Törött kéz, en: Broken arm}
    lasting: true
    effects: [{stat: [shield_defence, parry_defence], times: 0}]
    triggers: [{at: imposed, then: [{to: self, impose: situation.off-hand}]}]
  netted:
    name: {hu: Hálóban, en: Netted}
    action: end
    effects:
      - {stat: initiative, add: -10, unless: {situation.rooted: true}}
      - {stat: [attack, defence], add: -20, unless: {situation.rooted: true}}
      - {stat: movement, at_most: 0}
  steadfast:
    name: {hu: Rendíthetetlen, en: Steadfast}
    rounds: 1
    effects: [{stat: wear_factor, whose: foe, at_most: 0}]
  undead:
    name: {hu: Élőholt, en: Undead}
    lasting: true
    effects:
      - {flag: [painless, no_faint, no_dying, recovers_wear, recovers_wound_loss]}
      - {stat: damage_divisor, whose: foe, set: 4, when: {foe.damage_type: piercing}}
      - {stat: strength_damage, whose: foe, times: 0, when: {foe.damage_type: piercing}}
      - {stat: damage_divisor, whose: foe, set: 2, when: {foe.damage_type: slashing}, unless: {manoeuvre: sever}}
