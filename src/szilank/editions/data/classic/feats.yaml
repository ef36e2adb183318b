# Rule data: CC BY-NC-SA 4.0, see NOTICE.
feats:
  weapon-mastery:
    name: {hu: Mesterfegyver, en: Weapon mastery}
    ranks: 3
    per_weapon: true
    needs: {1: {style_level: 4}, 2: {style_level: 8}, 3: {style_level: 12}}
    effects:
      - {stat: [attack, defence, aim], add: 3, per: rank, unless: {grip: two-weapons}}
      - {stat: damage, add: 1, per: rank, unless: {grip: two-weapons}}
  power-attack:
    name: {hu: Támadás erőből, en: Power attack}
    ranks: 2
    needs: {1: {strength: 2, style_level: 3}, 2: {strength: 3, style_level: 6}}
    note: {hu: "Megnyitja az azonos nevű taktikát a 3., illetve a 6. fokig.", en: "Opens the tactic of the same name, to rank 3 and to rank 6."}
  warrior-mind:
    name: {hu: Harcos elme, en: Warrior mind}
    ranks: 4
    needs:
      1: {self_control: 1, skill.concentration: 3, style_level: 3}
      2: {self_control: 2, skill.concentration: 6, style_level: 6}
      3: {self_control: 3, skill.concentration: 9, style_level: 9}
      4: {self_control: 4, skill.concentration: 12, style_level: 12, skill.headhunter_tradition|slan_tradition: 12}
    effects: [{stat: wear_relief, add: [1, 2, 3, 3]}]
    triggers:
      - at: round-start
        when: {rank: 4, tactic.full-defence: true}
        check: {attribute: self_control, skill: concentration, target: 15, per_opponent: 1}
        then: [{to: self, impose: status.steadfast}]
  combat-anatomy:
    name: {hu: Harci anatómia, en: Combat anatomy}
    ranks: 3
    needs:
      1: {style_level: 4, skill.concentration: 3}
      2: {style_level: 8, skill.concentration: 6, skill.physiology: 1}
      3: {style_level: 12, skill.concentration: 9, skill.physiology: 2, skill.headhunter_tradition: 6}
    note: {hu: A 3. fok idegpontütéseiről a KM dönt., en: The nerve strikes of rank 3 are left to the game master.}
    effects:
      - {stat: damage, add: [2, 4, 4], when: {manoeuvre: aimed-strike, variant: [point, eye]}, unless: &clumsy {trait.blunt-head: true, hands: 2, status.frenzy: true}}
      - {stat: damage, add: [2, 4, 4], when: {manoeuvre: backstab, variant: [area, point, eye]}, unless: *clumsy}
      - {stat: damage, add: [2, 4, 4], when: {manoeuvre: backstab, variant: limb, foe.armoured: false}, unless: *clumsy}
      - {stat: difficulty, add: -2, per: rank, when: {manoeuvre: knock-out}, unless: *clumsy}
      - {stat: difficulty, add: [null, null, -2], when: {variant: eye, weapon: bare-hand}, unless: *clumsy}
      - {stat: attack, add: 10, when: {tactic.restrained: 1}, unless: *clumsy}
      - {stat: attack, add: [null, 10], when: {tactic.restrained: 2}, unless: *clumsy}
      - {stat: attack, add: [null, null, 10], when: {tactic.restrained: 3}, unless: *clumsy}
  infighting:
    name: {hu: Belharc, en: Infighting}
    ranks: 2
    needs: {1: {dexterity: 1, quickness: 1, skill.close: 6}, 2: {dexterity: 2, quickness: 2, skill.close: 9}}
    effects:
      - {stat: initiative, add: 1, per: rank, when: &infighting {situation.close-combat: true, style: close, blade: {at_most: 0}}}
      - {stat: [attack, defence], add: 3, per: rank, when: *infighting}
      - {stat: contest, add: 2, per: rank, when: {grappling: true}}
      - {stat: difficulty, whose: foe, add: 2, per: rank, when: {grappling: true}}
  sweeping-charge:
    name: {hu: Elsöprő roham, en: Sweeping charge}
    needs: {1: {style_level: 4}}
    effects:
      - {stat: initiative, add: 5, when: {tactic.charge: true}}
      - {stat: strength_damage, times: 2, when: {tactic.charge: true, opening: true, strength: 1}}
  tiring:
    name: {hu: Fárasztás, en: Tiring}
    needs: {1: {dexterity: 1, style_level: 6}}
    effects: [{stat: [wear, tiring], add: 2, when: {tactic.tire: true, edge: 0, shooting: false, free: false}}]
  fast-draw:
    name: {hu: Fegyverrántás, en: Fast draw}
    ranks: 2
    needs: {1: {quickness: 1}, 2: {quickness: 2}}
    effects:
      - {stat: initiative, add: 5, per: rank, when: {situation.quick-draw: true}}
      - {stat: initiative, add: 5, when: {situation.quick-draw: true, drawn_weapon: [slan-sword, slan-sword-one-hand, slan-short-sword]}}
  quick-initiative:
    name: {hu: Gyors kezdeményezés, en: Quick initiative}
    ranks: 3
    needs: {1: {best_wits: 1}, 2: {best_wits: 2}, 3: {quickness: 2, intelligence: 2}}
    effects: [{stat: initiative, add: 1, per: quick_bonus}]
  rooted-fighting:
    name: {hu: Harc helyhez kötve, en: Rooted fighting}
    needs: {1: {self_control: 1, style_level: 3}}
    effects:
      - {stat: initiative, add: 5, when: {situation.rooted: true}}
      - {stat: [attack, defence], add: 10, when: {situation.rooted: true}}
  combat-acrobatics:
    name: {hu: Harci akrobatika, en: Combat acrobatics}
    ranks: 2
    needs: {1: {dexterity: 2, quickness: 2, skill.acrobatics: 4}, 2: {dexterity: 4, quickness: 3, skill.acrobatics: 8}}
    effects:
      - stat: [attack, defence]
        add: [0.5, 1]
        per: skill.acrobatics
        round: up
        unless: &hemmed {total_blade: 1.01, armour_class: [flexible, rigid], heavy: true, encumbrance: 11, situation.cramped: true, situation.rooted: true}
      - {stat: contest, add: [1, 3], when: {manoeuvre: [disengage, slip-past]}, unless: *hemmed}
  battle-frenzy:
    name: {hu: Harci láz, en: Battle frenzy}
    ranks: 3
    needs: {1: {strength: 1, toughness: 1, best_style: 4}, 2: {strength: 2, toughness: 2, best_style: 6}}
    note: {hu: A mágiaellenállás bónuszát a KM kezeli., en: The bonus to magic resistance is left to the game master.}
    effects:
      - {stat: initiative, add: [2, 6, 4], when: &frenzy {status.frenzy: true}}
      - {stat: attack, add: [4, 12, 8], when: *frenzy}
      - {stat: defence, add: -10, when: *frenzy}
      - {stat: damage, add: [1, 3, 2], when: *frenzy}
      - {stat: frame, add: [1, 3, 1], when: *frenzy}
      - {stat: extra_hp, add: [2, 6, 2], when: *frenzy}
      - {stat: pain_relief, add: [5, 10, 15], when: *frenzy}
      - {stat: check, add: [1, 3, 2], when: {status.frenzy: true, checking: attribute, attribute: [strength, toughness, quickness]}}
  parrying-weapon:
    name: {hu: Hárítófegyver használat, en: Parrying weapon}
    needs: {1: {dexterity: 1}}
    effects:
      - {stat: parry_defence, add: 1, per: other_defence, when: {grip: parrying}}
      - {stat: parry_defence, add: 3, per: other_mastery, when: {grip: parrying}}
  cleave:
    name: {hu: Kaszabolás, en: Cleave}
    ranks: 2
    needs: {1: {strength: 1, style_level: 4}, 2: {style_level: 8}}
    effects: [{stat: cleaves, add: [1, 99]}]
  two-weapon-fighting:
    name: {hu: Kétkezes harc, en: Two-weapon fighting}
    ranks: 3
    needs:
      1: {style_level: 6, other_style_level: 3}
      2: {style_level: 9, other_style_level: 6}
      3: {style_level: 9, other_style_level: 9}
    effects:
      - {stat: weapon_attack, add: 1, per: other_attack, when: &pair {grip: two-weapons, oversize: false}}
      - {stat: weapon_defence, add: 1, per: other_defence, when: *pair}
      - {stat: frame, add: [3, 6, 6], when: *pair}
      - {stat: frame, add: -2, per: total_blade, when: *pair}
      - {stat: [attack, defence], add: [null, 3], per: feat.weapon-mastery, when: *pair}
      - {stat: [attack, defence], add: [null, null, 3], per: other_mastery, when: *pair}
      - {stat: damage, add: [null, 1], per: feat.weapon-mastery, when: *pair, unless: {second_hand: true}}
      - {stat: damage, add: [null, null, 1], per: other_mastery, when: *pair, unless: {second_hand: false}}
  ambidexterity:
    name: {hu: Kétkezesség, en: Ambidexterity}
    effects:
      - {stat: aim, add: 15, when: {tactic.double-throw: true}}
      - {stat: frame, add: 1, when: {grip: two-weapons, oversize: false, feat.two-weapon-fighting: 1}}
  inflict-pain:
    name: {hu: Kínokozás, en: Inflict pain}
    needs: {1: {feat.combat-anatomy: 1}}
    triggers:
      - {at: wound, when: {variant: pain, feat.combat-anatomy: {at_most: 1}}, check: {who: foe, attribute: self_control, skill: pain_tolerance, target: 9}, failing: &cowed [{impose: situation.fear, rounds: 2}]}
      - {at: wound, when: {variant: pain, feat.combat-anatomy: [2]}, check: {who: foe, attribute: self_control, skill: pain_tolerance, target: 12}, failing: *cowed}
      - {at: wound, when: {variant: pain, feat.combat-anatomy: 3}, check: {who: foe, attribute: self_control, skill: pain_tolerance, target: 15}, failing: *cowed}
  missile-dodge:
    name: {hu: Kitérés lövés elől, en: Missile dodge}
    needs: {1: {dexterity: 3, quickness: 3, skill.concentration: 6}}
    effects: [{stat: check, add: 2, when: {shooting: true, tactic.dodge-shot: true}}]
  all-round-fighting:
    name: {hu: Körkörös harc, en: All-round fighting}
    needs: {1: {skill.acrobatics: 6}}
    triggers:
      - at: round-start
        check: {attribute: dexterity, skill: acrobatics, target: 8, per_opponent: 2}
        then: [{to: self, impose: status.watchful}]
  shield-use:
    name: {hu: Pajzshasználat, en: Shield use}
    ranks: 2
    needs: {1: {strength: 0}, 2: {strength: 1}}
    effects:
      - {stat: shield_penalty, add: [-10, -20]}
      - {flag: shield_strike, when: {rank: 2}}
  pair-fighting:
    name: {hu: Páros harc, en: Pair fighting}
    ranks: 3
    shared: true
    needs: {1: {style_level: 3}, 2: {style_level: 6}, 3: {style_level: 9}}
    effects:
      - {stat: [attack, defence], add: 5, per: rank, when: {situation.paired: true}}
      - {stat: initiative, add: 1, when: {situation.paired: true, opponents: {at_most: 1}}}
      - {stat: initiative, add: [null, 1], when: {situation.paired: true, opponents: [2]}}
      - {stat: initiative, add: [null, null, 1], when: {situation.paired: true, opponents: [3]}}
      - {stat: defence, add: [-5, null], when: {situation.paired: true, opponents: 4}}
      - {stat: defence, add: [null, -5, null], when: {situation.paired: true, opponents: 5}}
      - {stat: defence, add: [null, -5, -5], when: {situation.paired: true, opponents: 6}}
      - {stat: defence, add: [null, null, -5], when: {situation.paired: true, opponents: 7}}
      - {stat: defence, add: [null, null, -5], when: {situation.paired: true, opponents: 8}}
  natural-weapon:
    name: {hu: Természetes fegyver, en: Natural weapon}
    effects: [{stat: weapon_damage, set: 1, when: {weapon: bare-hand}}]
  bodyguard:
    name: {hu: Testőr, en: Bodyguard}
    ranks: 2
    needs: {1: {self_control: 1, skill.concentration: 3, style_level: 4}, 2: {self_control: 2, skill.concentration: 6, style_level: 8}}
    effects: [{stat: defence, add: [10, 25], when: {for_ward: true}}]
  blind-fighting:
    name: {hu: Vakharc, en: Blind fighting}
    ranks: 3
    needs: {1: {skill.concentration: 3}, 2: {skill.concentration: 6, sensitivity: 3}, 3: {skill.concentration: 9, sensitivity: 4}}
    effects:
      - {stat: initiative, add: [10, 20, 20], when: {status.darkness: [1]}}
      - {stat: [attack, defence], add: [15, 30, 30], when: {status.darkness: [1]}}
      - {stat: initiative, add: [10, 20, 30], when: {status.darkness: 2}}
      - {stat: [attack, defence], add: [20, 35, 50], when: {status.darkness: 2}}
  armour-use:
    name: {hu: Vértviselet, en: Armour use}
    aliases: [armour wearing]
    ranks: 3
    needs: {1: {strength: 1}, 2: {strength: 2, toughness: 2}}
    effects:
      - {stat: armour_penalty, add: [-15, null], when: {heavy: false}, unless: {lone_guard: true}}
      - {stat: armour_penalty, at_least: [15, null], when: {heavy: true}}
      - {stat: armour_penalty, add: [null, -30, -35], unless: {lone_guard: true}}
      - {stat: defence, add: [null, null, 5], when: {structure: plate, piece.cuirass: true}}
      - {stat: defence, add: [null, null, 5], when: {structure: plate, pieces: 6}}
  rapid-shot:
    name: {hu: Gyors lövés, en: Rapid shot}
    needs: {1: {best_ranged: 5, quickness: 1}}
    effects: [{stat: speed, add: -1, when: {shooting: true}}]
  rapid-reload:
    name: {hu: Gyors újratöltés, en: Rapid reload}
    needs: {1: {skill.crossbows: 5, quickness: 1}}
    effects:
      - {stat: speed, set: 8, when: {weapon: [hand-crossbow, light-crossbow]}}
      - {stat: attacks, at_most: 3, when: {weapon: [hand-crossbow, light-crossbow]}}
  trained-aim:
    name: {hu: Képzett célzás, en: Trained aim}
    needs: {1: {best_ranged: 5, self_control: 1, skill.concentration: 4}}
    effects:
      - {stat: aim, add: 10, when: {tactic.aim: [1], trait.bow: true, factor.target: [still, slow, fast]}}
      - {stat: aim, add: 10, when: {tactic.aim: true, trait.bow: false, style: [archery, crossbows], factor.target: [still, slow, fast]}}
  point-blank-shot:
    name: {hu: Közeli lövés, en: Point-blank shot}
    needs: {1: {best_ranged: 5, self_control: 1}}
    effects: [{stat: aim, add: 10, when: {in_fight: true, base_cell: [1], style: [archery, crossbows]}}]
  running-shot:
    name: {hu: Lövés futás közben, en: Running shot}
    needs: {1: {best_ranged: 5, self_control: 1}}
    effects: [{stat: multiplier, add: -2, when: {factor.shooter: jogging}}]
  reflex-shot:
    name: {hu: Lövés reflexből, en: Reflex shot}
    needs: {1: {best_ranged: 5, quickness: 1}}
    note: {hu: A Hirtelen lövésért nem jár levonás., en: A snap shot has no penalty.}
  moving-target-mastery:
    name: {hu: Mozgó cél mestere, en: Moving-target mastery}
    needs: {1: {best_ranged: 5, self_control: 1}}
    effects: [{stat: multiplier, add: -4, when: {factor.target: [erratic, fighting]}}]
  long-shot:
    name: {hu: Távoli lövés, en: Long shot}
    needs: {1: {best_ranged: 5, self_control: 1}}
    effects: [{stat: cell, add: -1, when: {base_cell: 5}}]
  dragon-fist:
    name: {hu: Sárkány ököl, en: Dragon fist}
    ranks: 3
    needs:
      1: {skill.close: 3, skill.slan_tradition: 3}
      2: {skill.close: 6, skill.slan_tradition: 6, feat.weapon-mastery: 1}
      3: {skill.close: 9, skill.slan_tradition: 9, feat.weapon-mastery: 2}
    effects:
      - {stat: [weapon_attack, weapon_defence], set: [-10, -3, 4], when: {weapon: bare-hand}}
      - {stat: weapon_damage, at_least: [-2, 0, 2], when: {weapon: bare-hand}}
      - {stat: real_every, at_most: [3, 2, 0], when: {weapon: bare-hand}, unless: {manoeuvre: knock-out}}
  living-weapon:
    name: {hu: Élő fegyver, en: Living weapon}
    effects: [{stat: [weapon_attack, weapon_defence], at_least: 0, when: {weapon: bare-hand}}]
  sprint:
    name: {hu: Sprint, en: Sprint}
    needs: {1: {quickness: 1}}
    effects: [{stat: check, add: 2, when: {situation.chase: true, checking: attribute, attribute: quickness}}]
  magic-marksman:
    name: {hu: Mágikus lövész, en: Magic marksman}
    ranks: 3
    needs: {1: {skill.magic_aim: 6}, 2: {skill.magic_aim: 9}}
    effects: [{stat: divisor, add: 1, per: rank, when: {style: magic_aim}}]
  swift-magic-missile:
    name: {hu: Mágikus lövedék gyorsítása, en: Swift magic missile}
    ranks: 2
    gm: true
    note: {hu: "A lövedék elől úgy lehet kitérni, mint íj, illetve nyílpuska elől.", en: "The missile is dodged like an arrow, or at rank 2 like a bolt."}
