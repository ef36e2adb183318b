# Rule data: CC BY-NC-SA 4.0, see NOTICE.
situations:
  foe-cornered:
    name: {hu: Beszorított ellenfél, en: Foe cornered}
    effects: [&better {stat: attack_advantage, add: 1}]
  from-behind:
    name: {hu: Hátulról támadás, en: From behind}
    effects:
      - {stat: attack_advantage, add: 1, when: {with_foe: true}, unless: {foe.status.watchful: true}}
      - {stat: shield_defence, whose: foe, times: 0, when: {with_foe: true}, unless: {foe.status.watchful: true}}
  higher-ground:
    name: {hu: Magasabbról, en: Higher ground}
    aliases: [high-ground]
    excludes: [chariot, grapple, prone, off-balance]
    effects: [*better]
  airborne:
    name: {hu: Levegőből támadás, en: Airborne}
    excludes: [chariot, higher-ground, grapple, prone, rooted, behind-cover, off-balance]
    effects: [{stat: attack_advantage, add: 2}]
  surprise:
    name: {hu: Meglepetés, en: Surprise}
    ranks: 2
    until: attack
    note: {hu: "2. fok: a pajzs nélküli oldalról.", en: "Rank 2: from the side without the shield."}
    effects:
      - *better
      - {stat: wear, add: 2}
      - {stat: place, add: 1}
      - {stat: shield_defence, whose: foe, times: [null, 0]}
      - {flag: [no_interrupt, no_points]}
  sneak-attack:
    name: {hu: Orvtámadás, en: Sneak attack}
    aliases: [backstab]
    until: attack
    excludes: [chariot, from-behind, surprise]
    effects:
      - {stat: attack_advantage, add: 2, unless: {foe.status.watchful: true}}
      - {flag: unarmed_defence, whose: foe, unless: {foe.status.watchful: true}}
      - {stat: place, add: 1}
      - {flag: [no_interrupt, no_points]}
      - {flag: no_execution, unless: {manoeuvre: [precise-strike, knock-out]}}
  invisible-partly:
    name: {hu: Láthatatlan - részlegesen, en: Partly invisible}
    excludes: [invisible-fully]
    effects:
      - {stat: [attack_advantage, wear], add: 1, unless: &gloom {foe.situation.dim-light: true, foe.situation.darkness: true}}
      - {stat: defence, add: 5, unless: *gloom}
  invisible-fully:
    name: {hu: Láthatatlan - teljesen, en: Fully invisible}
    effects:
      - {stat: [attack_advantage, wear], add: 2}
      - {stat: defence, add: 10}
      - {stat: [attack_advantage, wear], add: -1, when: {foe.situation.darkness: true}}
      - {stat: defence, add: -5, when: {foe.situation.darkness: true}}
  grapple:
    name: {hu: Belharci helyzet, en: Grapple}
    aliases: [close-combat]
    bond: true
    mutual: true
    excludes: [chariot, behind-cover, rooted]
    effects:
      - {stat: [weapon_attack, weapon_defence], times: 0, when: {total_blade: 0.01}}
      - {stat: [weapon_attack, weapon_defence, weapon_damage], at_least: 0, when: {weapon: bare-hand}}
  pincer:
    name: {hu: Közrefogás, en: Pincer}
    effects:
      - {stat: edge, whose: foe, at_most: 0}
      - {stat: edge, at_least: 0}
      - {stat: weapon_defence, whose: foe, times: 0, when: {foe.weapon: two-handed-sword}}
      - {stat: [weapon_attack, weapon_defence], whose: foe, times: 0, when: {foe.trait.pike: true, with_foe: true}}
  behind-cover:
    name: {hu: Takarásban harcolás, en: Behind cover}
    aliases: [cover]
    effects:
      - &worse {stat: attack_advantage, add: -1}
      - {stat: defence, add: 5}
  guarding:
    name: {hu: Védő Érték kiterjesztése másra, en: Guarding}
    effects:
      - {flag: guards}
      - {stat: attacks, at_most: 1, unless: {feat.bodyguard: 2}}
      - {stat: [wear_factor, loss_factor], whose: foe, at_least: 2, unless: {feat.bodyguard: 1}}
  quick-draw:
    name: {hu: Fegyverrántás váratlanul, en: Quick draw}
    rounds: 1
    effects:
      - {flag: draws}
      - {flag: no_draw, when: {drawn_style: polearm}}
      - {flag: no_draw, when: {drawn_blade: 2}}
      - {stat: [initiative_advantage, check_advantage], add: -1, when: {drawn_blade: 0.5}, unless: {drawn_style: crush}}
      - {stat: [initiative_advantage, check_advantage], add: -2, when: {drawn_style: crush}}
  vs-animals:
    name: {hu: Vadállatok elleni harc, en: Against animals}
    aliases: [against-beasts]
    gm: true
    note: {hu: Az állatok kapjanak Közelharcot és Belharcos 2-t., en: Give animals the close style and Grappler 2.}
  slippery:
    name: {hu: Csúszós talaj, en: Slippery ground}
    effects: [&unsteady {stat: [attack_advantage, aim_advantage], add: -1}]
  off-balance:
    name: {hu: Elvesztett egyensúly, en: Off balance}
    rounds: 1
    effects:
      - *unsteady
      - &one-attack {stat: attacks, at_most: 1}
      - &half-move {stat: movement, times: 0.5, round: up}
    triggers:
      - at: imposed
        check: {attribute: dexterity, skill: acrobatics, target: 12}
        then: [{to: self, lift: situation.off-balance}]
  prone:
    name: {hu: Földön fekve, en: Prone}
    excludes: [chariot, rooted, guarding, pincer]
    effects:
      - {stat: attack_advantage, add: -2}
      - {stat: [wear_factor, loss_factor], whose: foe, at_least: 2}
  rooted:
    name: {hu: Helyhez kötve, en: Rooted}
    excludes: [chariot]
    effects: &rooted
      - {stat: attack_advantage, add: -1, unless: {feat.rooted-training: 2}}
      - {stat: [wear_factor, loss_factor], whose: foe, at_least: 2, unless: {feat.rooted-training: 1}}
      - &no-move {stat: movement, at_most: 0}
  off-hand:
    name: {hu: Gyengébb kéz, en: Off hand}
    effects: [*unsteady]
  dim-light:
    name: {hu: Vakharc - félhomályban, en: Dim light}
    aliases: [félhomály]
    excludes: [darkness]
    effects: [{stat: gloom, at_least: 1}]
  darkness:
    name: {hu: Vakharc - sötétben, en: Darkness}
    aliases: [sötétség]
    effects: [{stat: gloom, at_least: 2}]
  burning:
    name: {hu: Tűz ruhán - ég, en: Burning}
    excludes: [ablaze]
    action: end
    effects: [*unsteady]
    triggers: [{at: round-end, then: [{to: self, hazard: -5}]}]
  ablaze:
    name: {hu: Tűz ruhán - lángol, en: Ablaze}
    note: {hu: "Csak harcon kívül, segítséggel oltható el, 2 kör alatt.", en: "Put out only outside combat, with help, in 2 rounds."}
    effects: [{stat: [attack_advantage, aim_advantage], add: -2}]
    triggers: [{at: round-end, then: [{to: self, hazard: 0}]}]
  blood-in-eyes:
    name: {hu: Vér elvakít, en: Blood in the eyes}
    action: end
    ends_with_attack: true
    effects:
      - *unsteady
      - {stat: check_advantage, add: -1, when: {skill: perception}}
  size-difference:
    name: {hu: Lények méret különbsége, en: Larger than the foe}
    ranks: 6
    note: {hu: "A fok a méretkülönbség. A size kulcs magától megadja.", en: "The rank is the number of steps. The size key gives it by itself."}
    effects: [{stat: wear, add: 1, per: rank}]
  blade-advantage:
    name: {hu: Pengeelőny, en: Blade advantage}
    effects: [{stat: edge, at_least: 1}]
  blade-disadvantage:
    name: {hu: Pengehátrány, en: Blade disadvantage}
    effects: [{stat: edge, at_most: -1}]
  unarmed:
    name: {hu: Pusztakezes harc, en: Unarmed}
    effects: &bare-handed
      - {stat: [weapon_attack, weapon_defence], set: -3, unless: {weapon: bare-hand}}
      - {stat: weapon_damage, set: -5, unless: {weapon: bare-hand}}
      - {stat: real_every, set: 5}
  untrained:
    name: {hu: Képzetlen fegyverhasználat, en: Untrained}
    gm: true
    note: {hu: "Csak címke: a levonást a harcmodor szintje magától adja.", en: "A label only: the style level gives the penalty by itself."}
  cramped:
    name: {hu: Szűk hely, en: Cramped}
    effects: [{stat: [weapon_attack, weapon_defence], times: 0, when: {style: polearm}}]
  chariot:
    name: {hu: Harci szekér, en: Chariot}
    note: &switch {hu: Egy fortélyt kapcsol be., en: Switches on a feat.}
  paired: {name: {hu: Páros harc, en: Side by side}, note: *switch}
  audience: {name: {hu: Közönség előtt, en: Before an audience}, note: *switch}
  vs-monster: {name: {hu: Szörnyeteg elleni harc, en: Against a monster}, note: *switch}
  acrobatic: {name: {hu: Akrobatikus harc, en: Fighting acrobatically}, note: *switch}
  chase: {name: {hu: Üldözés, en: Chase}, note: *switch}
  no-retreat:
    name: {hu: Nincs hová hátrálni, en: No room to retreat}
    note: {hu: A Teljes védekezés kevesebbet ad., en: Full defence gives less.}
  unsuited-weapon:
    name: {hu: Hajítás alkalmatlan fegyverrel, en: Throwing an unsuited weapon}
    excludes: [thrown-object]
    effects:
      - {stat: [aim_advantage, damage_advantage], add: -2, when: {shooting: true}}
      - {stat: aim, set: 0}
      - {stat: divisor, set: 1}
      - {stat: weapon_damage, add: -5, when: {shooting: true}}
  thrown-object:
    name: {hu: Hajítás nem dobásra készített tárgyakkal, en: Throwing an object}
    effects:
      - {stat: [aim_advantage, damage_advantage], add: -1, when: {shooting: true}, unless: {weapon: improvised-object, feat.throw-objects: 1}}
  snap-shot:
    name: {hu: Lövés reflexből, en: Snap shot}
    effects:
      - {stat: aim_advantage, add: -1, unless: {feat.improved-snap-shot: 1}}
      - {stat: aim, add: -7, unless: {feat.improved-snap-shot: 1}}
  crossbow-reload:
    name: {hu: Nyílpuska újratöltés, en: Reloading a crossbow}
    action: end
    effects: [{flag: no_shot, when: {trait.crossbow: true}}]

statuses:
  paralysed:
    name: {hu: Bénultság, en: Paralysed}
    lasting: true
    ranks: 2
    effects: [{flag: out}]
  slowed:
    name: {hu: Blokkolt, en: Slowed}
    ranks: 2
    effects: [{stat: attack_advantage, add: -1, per: rank}, *half-move]
  consciousness:
    name: {hu: Eszmélet, en: Consciousness}
    ranks: 4
    effects:
      - {stat: [initiative_advantage, attack_advantage, contest_advantage], add: [-1, -2]}
      - {stat: check_advantage, add: [-1, -2], unless: {skill: pain_tolerance}}
      - {stat: check_advantage, add: [1, 2], when: {skill: pain_tolerance}}
      - {stat: faint_advantage, add: [1, 2]}
      - {stat: attacks, add: [-1, null], at_least: 1}
      - {stat: attacks, at_most: [null, 1]}
      - {flag: no_spell, when: {rank: 2}}
      - {flag: out, when: {rank: 3}}
  fear:
    name: {hu: Félelem, en: Fear}
    ranks: 3
    forces: [{defensive: 6}, {full-defence: 1}]
    effects:
      - {stat: attacks, at_most: [null, 1]}
      - {flag: out, when: {rank: 3}}
  fatigue:
    name: {hu: Fizikai, en: Fatigue}
    lasting: true
    ranks: 3
    effects:
      - {stat: weariness, add: 1, per: rank}
      - {stat: initiative_advantage, add: -1, when: {weariness: 1}}
      - {stat: [wear_factor, loss_factor], whose: foe, at_least: 2, when: {weariness: 2}}
      - {stat: initiative_advantage, add: -1, when: {weariness: 3}}
      - {stat: attacks, at_most: 1, when: {weariness: 3}}
      - {stat: movement, times: 0.5, round: up, when: {weariness: 3}}
    triggers:
      - {at: imposed, when: {weariness: [2]}, then: [{to: self, fatigue_columns: 1}]}
      - {at: imposed, when: {weariness: 3}, then: [{to: self, fatigue_columns: 2}]}
  rage:
    name: {hu: Indulat, en: Rage}
    ranks: 3
    forces: [{offensive: 3}]
    permits: [seize-initiative, charge, suicidal-charge]
    note: {hu: "A 2. fok rohamairól és a 3. fok célpontjairól a KM dönt.", en: "The charges of rank 2 and the targets of rank 3 are left to the game master."}
  nausea:
    name: {hu: Rosszullét, en: Nausea}
    lasting: true
    ranks: 2
    effects:
      - {stat: [initiative_advantage, attack_advantage], add: -1, per: rank}
      - {stat: check_advantage, add: -1, per: rank, when: {physical: true}}
  wounded:
    name: {hu: Sérült, en: Wounded}
    ranks: 3
    effects:
      - {stat: check_advantage, add: [-1, -2], unless: {column: 3}}
      - {flag: out, when: {rank: 3}}
  shaken:
    name: {hu: Zavar, en: Shaken}
    ranks: 3
    rounds: [2, 2, null]
    effects:
      - {stat: initiative_advantage, add: [-1, -2]}
      - {stat: check_advantage, add: [-1, -2], when: {checking: attribute, attribute: [quickness, dexterity]}}
      - *one-attack
      - {stat: movement, at_most: [null, 0]}
      - {flag: [out, unarmed_defence], when: {rank: 3}}
  sense-loss:
    name: {hu: Érzékvesztés, en: Loss of sight}
    lasting: true
    ranks: 3
    note: {hu: A látásra vonatkozik; a többi érzéket a KM kezeli., en: It stands for sight; other senses are left to the game master.}
    effects:
      - {stat: check_advantage, add: [-1, -2], when: {skill: perception}}
      - {flag: check_fails, when: {rank: 3, skill: perception}}
      - {stat: gloom, at_least: [null, 1, 2]}
  blessed-attribute:
    name: {hu: Áldott Tulajdonság, en: Blessed attribute}
    lasting: true
    ranks: 2
    gm: true
    note: &named-check {hu: "A KM a megnevezett próbához előnyt vagy hátrányt ad.", en: The game master gives the named check its advantage or disadvantage.}
  cursed-attribute: {name: {hu: Átkozott Tulajdonság, en: Cursed attribute}, lasting: true, ranks: 2, gm: true, note: *named-check}
  blessed-skill: {name: {hu: Áldott Képzettség, en: Blessed skill}, lasting: true, ranks: 2, gm: true, note: *named-check}
  cursed-skill: {name: {hu: Átkozott Képzettség, en: Cursed skill}, lasting: true, ranks: 2, gm: true, note: *named-check}
  cursed-behaviour: {name: {hu: Átkozott Viselkedés, en: Cursed behaviour}, lasting: true, ranks: 3, gm: true}
  mood: {name: {hu: Hangulat, en: Mood}, lasting: true, ranks: 4, gm: true}
  urge: {name: {hu: Késztetés, en: Urge}, lasting: true, ranks: 3, gm: true}
  mental:
    name: {hu: Szellemi, en: Mental}
    lasting: true
    ranks: 3
    note: {hu: A pszire és a mágiára gyakorolt hatását a KM kezeli., en: Its effect on psi and magic is left to the game master.}
    effects:
      - {stat: check_advantage, add: [-1, null], when: {skill: perception}}
      - {stat: check_advantage, add: [null, -1, -2], when: {checking: skill, physical: false}}
  trauma: {name: {hu: Trauma, en: Trauma}, lasting: true, ranks: 2, former_ranks: 3, gm: true}
  reduced-damage:
    name: {hu: Csökkentett sebzés, en: Reduced damage}
    effects:
      - {flag: weapon_only}
      - {stat: weapon_damage, times: 0}
  frenzy:
    name: {hu: Harci láz, en: Frenzy}
    ranks: 4
    effects:
      - {stat: shield_defence, times: 0}
      - {flag: [no_shot, no_spell, no_flight]}
      - {flag: no_faint, when: {rank: 2}}
      - {stat: damage_advantage, add: 1, when: {rank: 3}}
  feigning:
    name: {hu: Gyengének tetteti magát, en: Feigning}
    effects: [{flag: may_waive}]
  pinned:
    name: {hu: Lefeszítve, en: Pinned}
    bond: true
    effects:
      - {stat: [attack, defence], add: -7}
      - {stat: place, at_most: -1}
      - *no-move
      - {flag: [no_attack, no_shot], unless: {weapon: bare-hand}}
    triggers:
      - at: round-start
        check: {attribute: self_control, skill: pain_tolerance, target: 15}
        failing: [{to: self, impose: status.overpowered}]
  entangled:
    name: {hu: Lánccsapdában, en: Entangled}
    effects: *bare-handed
  netted:
    name: {hu: Hálóban, en: Netted}
    action: end
    effects: *rooted
  captured:
    name: {hu: Elfogva, en: Captured}
    effects:
      - {flag: [beaten, no_attack, no_shot, no_spell, interrupted]}
      - {flag: no_manoeuvre, unless: {manoeuvre: disengage}}
      - {stat: difficulty, at_least: 10, at_most: 10}
      - {stat: attack, whose: foe, add: 4, when: {free: true, with_foe: true}}
  undead:
    name: {hu: Élőholt, en: Undead}
    lasting: true
    effects:
      - {flag: [no_stun, no_faint, no_dying, recovers_wear]}
      - {stat: damage, whose: foe, add: -10, when: {foe.damage_type: slashing}}
      - {stat: damage, whose: foe, add: -20, when: {foe.damage_type: piercing}}
      - {stat: damage, whose: foe, add: 4, when: {foe.damage_type: energy}}
      - {stat: fire_damage, add: 4}

general:
  gloom:
    name: {hu: Vakharc, en: Fighting blind}
    effects:
      - {stat: attack_advantage, add: -1, per: gloom}
