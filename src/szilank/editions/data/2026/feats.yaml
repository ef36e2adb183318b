# Rule data: CC BY-NC-SA 4.0, see NOTICE.
# Needs name best_style, not style_level, so that a rank holds with every weapon.
feats:
  grappler:
    name: {hu: Belharcos, en: Grappler}
    aliases: [infighting]
    ranks: 2
    needs: {1: {skill.close: 6}, 2: {skill.close: 9}}
    effects:
      - {stat: initiative, add: 1, per: rank, when: &grappling {situation.grapple: true, style: close, total_blade: {at_most: 0}}}
      - {stat: [attack, defence], add: 2, per: rank, when: *grappling}
      - {stat: contest, add: 2, per: rank, when: {grappling: true}}
      - {stat: difficulty, whose: foe, add: 2, per: rank, when: {grappling: true}}
  indestructible:
    name: {hu: Elpusztíthatatlan, en: Indestructible}
    ranks: 2
    needs: {1: {skill.pain_tolerance: 7}, 2: {skill.pain_tolerance: 10}}
    effects: [{stat: softening, add: 1, per: rank}]
  sweeping-charge:
    name: {hu: Elsöprő roham, en: Sweeping charge}
    needs: {1: {best_style: 4}}
    effects:
      - {stat: initiative, add: 5, when: {tactic.charge: true}}
      - {stat: strength_damage, times: 2, when: {tactic.charge: true, opening: true, strength: 1}}
  tiring:
    name: {hu: Fárasztás, en: Tiring}
    needs: {1: {best_style: 6}}
    effects: [{stat: tiring, add: 1, when: {tactic.tire: true, edge: 0, shooting: false, free: false}}]
  fast-draw:
    name: {hu: Fegyverrántás, en: Fast draw}
    aliases: [quick-draw]
    ranks: 2
    needs: {1: {best_style: 4}, 2: {best_style: 8}}
    effects:
      - {stat: initiative_advantage, add: 1, per: rank, when: {situation.quick-draw: true}}
      - {stat: initiative, add: 5, when: {situation.quick-draw: true, drawn_weapon: slan-sword}}
      - {stat: check_advantage, add: 1, per: rank, when: {situation.quick-draw: true}}
  gladiator-beasts:
    name: {hu: Gladiátor bestiái, en: Gladiator's beasts}
    needs: {1: {best_style: 6}}
    effects: [{stat: defence, add: 3, when: {situation.vs-monster: true}}]
  gladiator-crowd:
    name: {hu: Gladiátor közönsége, en: Gladiator's crowd}
    needs: {1: {best_style: 6}}
    effects: [{stat: attack, add: 3, when: {situation.audience: true}}]
  quick-initiative:
    name: {hu: Gyors kezdeményezés, en: Quick initiative}
    ranks: 3
    effects: [{stat: initiative, add: 1, per: quick_bonus}]
  combat-acrobatics:
    name: {hu: Harci akrobatika, en: Combat acrobatics}
    ranks: 3
    needs: {1: {skill.acrobatics: 6}, 2: {skill.acrobatics: 9}, 3: {skill.acrobatics: 12}}
    effects:
      - {stat: nimble, set: [1, 1, null], when: {situation.acrobatic: true}, unless: {armour_class: [flexible, rigid], encumbrance: 6}}
      - {stat: nimble, set: [null, null, 1], when: {situation.acrobatic: true}, unless: {armour_class: rigid, encumbrance: 11}}
      - {stat: nimble, set: 0, when: {weariness: 3}}
      - {stat: nimble, set: 0, when: {total_blade: 1.01}, unless: {weapon: [quarterstaff, spear, spear-broad-head]}}
      - {stat: [attack, defence], add: 1, per: rank, when: {nimble: 1}}
      - {stat: contest, add: 1, per: rank, when: {nimble: 1, manoeuvre: [disengage, slip-past]}}
  combat-anatomy:
    name: {hu: Harci anatómia, en: Combat anatomy}
    ranks: 3
    needs: {1: {best_style: 6}, 2: {best_style: 9}, 3: {best_style: 12}}
    note: {hu: A 3. fok idegpontütéseiről a KM dönt., en: The nerve strikes of rank 3 are left to the game master.}
    effects:
      - {stat: contest, add: 2, per: rank, when: {manoeuvre: [knock-out, precise-strike]}, unless: &clumsy {trait.blunt-head: true, hands: 2, status.frenzy: true}}
      - {stat: difficulty, add: [null, null, -2], when: {variant: eye, weapon: bare-hand}, unless: *clumsy}
      - {stat: attack, add: 3, when: {tactic.restrained: 1}, unless: *clumsy}
      - {stat: attack, add: [null, 3], when: {tactic.restrained: 2}, unless: *clumsy}
      - {stat: attack, add: [null, null, 3], when: {tactic.restrained: 3}, unless: *clumsy}
  charioteer:
    name: {hu: Harci kocsihajtás, en: Charioteer}
    ranks: 2
    needs: {1: {skill.riding: 6}, 2: {skill.riding: 9}}
    effects: [{stat: [attack, defence], add: [8, 12], when: {situation.chariot: true}}]
  combat-frame:
    name: {hu: Harckeret növelés, en: Combat frame}
    ranks: 3
    needs: {1: {best_style: 6}, 2: {best_style: 9}, 3: {best_style: 12}}
    effects:
      - {stat: frame, add: 1, per: rank, unless: {shooting: true}}
      - {stat: initiative, add: 1, per: rank}
  warrior-mind:
    name: {hu: Harcos elme, en: Warrior mind}
    ranks: 3
    needs: {1: {best_style: 6}, 2: {best_style: 9}, 3: {best_style: 12}}
    effects:
      - {stat: recovery, add: [1, 2, 2]}
      - {flag: recovers_last_round, when: {rank: 3, tactic.full-defence: true}}
  parrying-weapon:
    name: {hu: Hárítófegyver használat, en: Parrying weapon}
    effects:
      - {stat: parry_defence, add: 1, per: other_defence, when: {grip: parrying}}
      - {stat: parry_defence, add: 1, per: other_mastery, when: {grip: parrying}}
      - {stat: parry_defence, times: 0, when: {other_weapon: [parrying-bracer, parrying-cloak, parrying-tonfa], foe.blade: 1.01}}
  rooted-training:
    name: {hu: Helyhez kötve fejlesztése, en: Rooted training}
    ranks: 2
    needs: {1: {best_style: 3}, 2: {best_style: 6}}
    note: {hu: "Helyhez kötve 1. fokon nincs dupla VÉ-vesztés, 2. fokon hátrány sem.", en: "When rooted, rank 1 spares the doubled VÉ loss and rank 2 the disadvantage too."}
  cleave:
    name: {hu: Kaszabolás, en: Cleave}
    ranks: 2
    needs: {1: {best_style: 4}, 2: {best_style: 8}}
    effects: [{stat: cleaves, add: 1, per: rank}]
  two-weapon-fighting:
    name: {hu: Kétkezes harc, en: Two-weapon fighting}
    aliases: [two-weapon]
    ranks: 3
    needs: {1: {best_style: 6}, 2: {best_style: 9}}
    # The second weapon's style is tested here and not in `needs`, so that the app's sheet can ignore it.
    effects:
      - {stat: [attack, defence], add: -3, when: &pair {grip: two-weapons}, unless: {other_style_level: 3}}
      - {stat: weapon_attack, add: 1, per: other_attack, when: &first {grip: two-weapons, other_style_level: 3}}
      - {stat: weapon_defence, add: 1, per: other_defence, when: *first}
      - {stat: frame, add: 1, when: *first}
      - {stat: frame, add: [null, 1], when: &second {grip: two-weapons, other_style_level: 6}}
      - {stat: [attack, defence, damage], add: [null, 1], per: feat.weapon-mastery, when: *second}
      - {stat: frame, add: [null, null, 1], when: &third {grip: two-weapons, other_style_level: 9}}
      - {stat: [attack, defence, damage], add: [null, null, 1], per: other_mastery, when: *third}
  ambidexterity:
    name: {hu: Kétkezesség, en: Ambidexterity}
    aliases: [ambidextrous]
    effects:
      - {stat: frame, add: 1, when: *pair}
      - {stat: [attack_advantage, aim_advantage], add: 1, when: {situation.off-hand: true}, unless: *pair}
      - {stat: aim_advantage, add: 1, when: {tactic.double-throw: true, second_hand: false}}
  inflict-pain:
    name: {hu: Kínokozás, en: Inflict pain}
    triggers:
      - {at: wound, when: {variant: pain, feat.combat-anatomy: [1]}, check: {who: foe, attribute: self_control, skill: pain_tolerance, target: 9}, failing: &cowed [{impose: status.fear, rounds: 2}]}
      - {at: wound, when: {variant: pain, feat.combat-anatomy: [2]}, check: {who: foe, attribute: self_control, skill: pain_tolerance, target: 12}, failing: *cowed}
      - {at: wound, when: {variant: pain, feat.combat-anatomy: 3}, check: {who: foe, attribute: self_control, skill: pain_tolerance, target: 15}, failing: *cowed}
  all-round-fighting:
    name: {hu: Körkörös harc, en: All-round fighting}
    aliases: [all-round]
    triggers:
      - at: round-start
        check: {attribute: sensitivity, skill: perception, target: 8, per_opponent: 2}
        then: [{to: self, impose: status.watchful}]
  disarm-master:
    name: {hu: Lefegyverzés mestere, en: Disarm master}
    ranks: 2
    needs: {1: {skill.sword|polearm: 9, feat.weapon-mastery: 1}, 2: {skill.sword|polearm: 12, feat.weapon-mastery: 2}}
    effects:
      - {stat: contest, add: 2, per: rank, when: {manoeuvre: disarm}}
      - {stat: contest, add: [null, 2], when: {manoeuvre: chain-trap}}
  rigid-armour:
    name: {hu: Merevvértviselet, en: Rigid armour}
    ranks: 3
    needs: {1: {skill.sword|crush|polearm: 3}}
    effects:
      - {stat: armour_penalty, add: -5, per: rank}
      - {stat: defence, add: [null, null, 3], when: {in_fight: true, armour_class: rigid, coverage: 70}}
      - {stat: defence, add: [null, null, 3], when: {in_fight: false, owned_structure: [scale, plate], owned_pieces: 3}}
  weapon-mastery:
    name: {hu: Mesterfegyver, en: Weapon mastery}
    ranks: 3
    per_weapon: true
    needs: {1: {style_level: 4}, 2: {style_level: 8}, 3: {style_level: 12}}
    effects: [{stat: [attack, defence, aim, damage], add: 1, per: rank, unless: *pair}]
  assassin:
    name: {hu: Orgyilkos, en: Assassin}
    ranks: 3
    needs: {1: {best_style: 6}, 2: {best_style: 9}}
    effects:
      - {stat: damage, add: 1, per: rank, when: {situation.sneak-attack: true}}
      - {stat: damage_advantage, add: [1, 1, 2], when: {situation.sneak-attack: true}}
  shield-use:
    name: {hu: Pajzshasználat, en: Shield use}
    ranks: 3
    needs: {1: {best_style: 3}, 2: {best_style: 5}, 3: {best_style: 8}}
    effects:
      - {stat: shield_penalty, add: -3, per: rank}
      - {flag: shield_strike, when: {rank: 2}}
      - {stat: shield_defence, add: [null, null, 2], unless: {shield: none}}
      - {stat: [attack, defence, damage], add: 1, per: rank, when: {trait.shield: true}}
  pair-fighting:
    name: {hu: Páros harc, en: Pair fighting}
    aliases: [paired-fighting]
    ranks: 3
    shared: true
    needs: {1: {best_style: 3}, 2: {best_style: 6}, 3: {best_style: 9}}
    effects:
      - {stat: [attack, defence], add: 2, per: rank, when: {situation.paired: true}}
      - {stat: initiative, add: 1, when: {situation.paired: true, opponents: {at_most: 1}}}
      - {stat: initiative, add: [null, 1], when: {situation.paired: true, opponents: [2]}}
      - {stat: initiative, add: [null, null, 1], when: {situation.paired: true, opponents: [3]}}
  natural-weapon:
    name: {hu: Természetes fegyver, en: Natural weapon}
    effects: [{stat: weapon_damage, set: 1, when: {weapon: bare-hand}}]
  natural-armour:
    name: {hu: Természetes páncél, en: Natural armour}
    ranks: 3
    effects: [{stat: armour, add: 3, per: rank}]
  bodyguard:
    name: {hu: Testőr, en: Bodyguard}
    ranks: 2
    needs: {1: {best_style: 6}, 2: {best_style: 9}}
    note: {hu: "Mást védve 1. fokon nincs dupla VÉ-vesztés, 2. fokon minden támadás megmarad.", en: "When guarding, rank 1 spares the doubled VÉ loss and rank 2 keeps every attack."}
  blind-fighting:
    name: {hu: Vakharc fejlesztése, en: Blind fighting}
    ranks: 3
    effects:
      - {stat: gloom, at_most: [1, 0], when: {situation.darkness: true}}
      - {stat: gloom, at_most: 0, when: {situation.dim-light: true}}
      - {stat: attack_advantage, whose: foe, add: [null, null, -1], when: {foe.situation.invisible-partly: true}}
      - {stat: attack_advantage, whose: foe, add: [null, null, -1], when: {foe.situation.invisible-fully: true}}
  throw-unsuited-weapon:
    name: {hu: Alkalmatlan fegyver hajítása, en: Throw an unsuited weapon}
    ranks: 2
    per_weapon: true
    needs: {1: {style_level: 6, skill.throwing: 3}, 2: {style_level: 9, skill.throwing: 6}}
    effects: [{stat: [aim_advantage, damage_advantage], add: 1, per: rank, when: {situation.unsuited-weapon: true, shooting: true}}]
  throw-objects:
    name: {hu: Alkalmatlan tárgyak hajítása, en: Throw objects}
    ranks: 2
    needs: {1: {skill.throwing: 6}, 2: {skill.throwing: 9}}
    effects: [{stat: divisor, at_least: [null, 2], when: {weapon: improvised-object}}]
  fast-throw:
    name: {hu: Gyors hajítás, en: Fast throw}
    needs: {1: {skill.throwing: 5}}
    effects: [{stat: speed, add: -1, when: {style: throwing}}]
  rapid-shot:
    name: {hu: Gyors lövés, en: Rapid shot}
    aliases: [fast-shot]
    needs: {1: {skill.archery: 5}}
    effects: [{stat: speed, add: -1, when: {trait.bow: true}}]
  improved-aim:
    name: {hu: Kitartott célzás fejlesztése, en: Improved aim}
    needs: {1: {best_ranged: 5}}
    effects:
      - {stat: aim, add: 4, when: {tactic.held-aim: [1], trait.bow: true}, unless: &erratic {factor.target: [erratic, fighting, anyone, failed-dodge]}}
      - {stat: aim, add: 4, when: {tactic.held-aim: true, style: crossbows}, unless: *erratic}
  running-shot:
    name: {hu: Lövés futás közben, en: Running shot}
    aliases: [shoot-running]
    needs: {1: {best_ranged: 5}}
    effects: [{stat: multiplier, add: -1, when: {factor.shooter: jogging}}]
  improved-snap-shot:
    name: {hu: Lövés reflexből fejlesztése, en: Improved snap shot}
    needs: {1: {best_ranged: 5}}
    note: {hu: A Lövés reflexből helyzetért nem jár levonás., en: A snap shot has no penalty.}
  improved-dodge:
    name: {hu: Lövéskitérés fejlesztése, en: Improved dodge}
    effects: [{stat: check, add: 2, when: {shooting: true, tactic.dodge-shot: true}}]
  sharpshooter:
    name: {hu: Mesterlövész, en: Sharpshooter}
    needs: {1: {skill.crossbows: 5}}
    effects: [{stat: cell, add: -1, when: {trait.crossbow: true, base_cell: 5}}]
  moving-target:
    name: {hu: Mozgó cél könnyítése (fegyveres), en: Moving target}
    needs: {1: {best_ranged: 5}}
    effects: [{stat: multiplier, add: -1, when: {factor.target: [erratic, fighting]}, unless: {style: magic_aim}}]
  fast-reload:
    name: {hu: Nyílpuska újratöltés fejlesztése, en: Fast reload}
    ranks: 2
    needs: {1: {skill.crossbows: 6}, 2: {skill.crossbows: 9}}
    effects:
      - {stat: reload, set: 0, when: {trait.crossbow: true}, unless: {weapon: shadoni-crossbow}}
      - {flag: reloads_on_the_move, when: {trait.crossbow: true}, unless: {rank: 2, weapon: shadoni-crossbow}}
  infravision:
    name: {hu: Infralátás, en: Infravision}
    ranks: 2
    effects:
      - {stat: gloom, at_most: 1, unless: {status.sense-loss: true}}
      - {stat: gloom, at_most: [null, 0], unless: {status.sense-loss: true, foe.status.undead: true}}
  ultravision:
    name: {hu: Ultralátás, en: Ultravision}
    ranks: 3
    effects: [{stat: gloom, at_most: [1, 0], unless: {status.sense-loss: true}}]
  hardy:
    name: {hu: Szívósság, en: Hardy}
    effects: [{stat: weariness, add: -1}]
  fakir:
    name: {hu: Fakír, en: Fakir}
    ranks: 2
    effects:
      - {stat: check, add: 2, per: rank, when: {skill: pain_tolerance}}
      - {stat: faint_bonus, add: 2, per: rank}
  poison-resistant:
    name: {hu: Méregálló, en: Poison-resistant}
    ranks: 3
    effects: [{stat: check, add: 1, per: rank, when: {poison: true}}]
  sprint:
    name: {hu: Sprint, en: Sprint}
    effects: [{stat: check, add: 2, when: &chasing {situation.chase: true, checking: attribute, attribute: quickness}}]
  running:
    name: {hu: Futás, en: Running}
    ranks: 2
    effects: [{stat: check, add: 1, per: rank, when: *chasing}]
  tiny-creature:
    name: {hu: Apró méretű lény, en: Tiny creature}
    effects:
      - {stat: hp, add: -20}
      - {stat: hp, add: -2, per: toughness}
  large-creature:
    name: {hu: Nagy méretű lény, en: Large creature}
    ranks: 3
    effects:
      - {stat: hp, add: 20, per: rank}
      - {stat: hp, add: [2, 4, 6], per: toughness}
  blind:
    name: {hu: Vakság, en: Blind}
    effects: [{stat: gloom, at_least: 2}]
  deaf:
    name: {hu: Süketség, en: Deaf}
    gm: true
    note: {hu: A hallást igénylő próbák sikertelenek., en: Checks that need hearing fail.}
  spell-range:
    name: {hu: Mágiatáv növelés, en: Spell range}
    ranks: 3
    # The four ranges are one weapon, and the rows above the first have the feat in their figures.
    effects:
      - {stat: [aim, divisor], add: 1, per: rank, when: {weapon: spell-range-i}, unless: {drawn_weapon: [spell-range-ii, spell-range-iii, spell-range-iv]}}
  moving-target-magic:
    name: {hu: Mozgó cél könnyítése (mágia), en: Moving target (magic)}
    effects: [{stat: multiplier, add: -1, when: {factor.target: [erratic, fighting], style: magic_aim}}]
  lasting-injury: {name: {hu: Tartós sérültség, en: Lasting injury}, ranks: 3, gm: true}
  leader-stalkers: {name: {hu: "Vezető: Fejvadász strategis", en: Leader of stalkers}, ranks: 2, former_ranks: 3, needs: {1: {skill.stealth: 6}, 2: {skill.stealth: 9}}, gm: true}
  leader-guards: {name: {hu: "Vezető: Testőrparancsnok", en: Leader of guards}, ranks: 2, former_ranks: 3, needs: {1: {best_style: 6, skill.perception: 6}, 2: {skill.formation_fighting: 9, skill.influence: 3}}, gm: true}
