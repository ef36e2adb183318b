# The official web app, laid over the 2026 edition. Rule data: CC BY-NC-SA 4.0, see NOTICE.
official_app: true

app:
  special_feats: {apró_méretű_lény: tiny-creature, tartós_sérülés_fok: lasting-injury, vakság: blind, süketség: deaf}
  helmet: helmet
  limbs: [upper-arms, forearms, thighs, shins]
  default_fit: good
  shield_feat: shield-use
  acrobatic: acrobatic
  wounded: wounded
  leftover_encumbrance: leftover-encumbrance
  leftover_damage: leftover-damage

  # These hold on the sheet of a character from the app, so that the two agree. Fights use the book.
  departures:
    formula: {ignores: [armour]}
    general.two-weapons:
      adds:
        - {stat: frame, add: 2, when: {grip: two-weapons, other_weapon: garrote}}
    feat.sweeping-charge: {ignores: [strength_damage]}
    feat.fast-draw:
      ignores: [initiative, initiative_advantage]
      adds:
        - {stat: initiative, add: 5, per: rank, when: {situation.quick-draw: true}}
    feat.combat-acrobatics:
      ignores: [nimble, attack, defence]
      adds:
        - {stat: nimble, set: 1, when: {situation.acrobatic: true}, unless: {armour_class: [flexible, rigid], encumbrance: 6}}
        - {stat: nimble, set: 0, when: {worn: true, armoured: false}}
        - {stat: nimble, set: 0, unless: {skill.acrobatics: 6}}
        - {stat: nimble, set: [null, 0], unless: {skill.acrobatics: 9}}
        - {stat: nimble, set: [null, null, 0], unless: {skill.acrobatics: 12}}
        - {stat: [attack, defence], add: [0.5, 1, null], per: skill.acrobatics, when: {nimble: 1}}
        - {stat: [attack, defence], add: [null, null, 3], when: {nimble: 1}}
    feat.combat-anatomy:
      ignores: [contest, difficulty, attack]
      adds:
        - {stat: attack, add: 3, per: rank, when: {tactic.restrained: true}}
    feat.two-weapon-fighting:
      ignores: [weapon_attack, weapon_defence, frame, attack, defence, damage]
      adds:
        - {stat: weapon_attack, add: 1, per: other_attack, when: &pair {grip: two-weapons}}
        - {stat: weapon_defence, add: 1, per: other_defence, when: *pair}
        - {stat: frame, add: 1, per: rank, when: *pair}
        - {stat: [attack, defence, damage], add: [null, 1], per: feat.weapon-mastery, when: *pair}
        - {stat: [attack, defence, damage], add: [null, null, 1], per: other_mastery, when: *pair}
    feat.pair-fighting:
      ignores: [initiative]
      adds:
        - {stat: initiative, add: 1, when: {situation.paired: true}}
    feat.fast-throw: {ignores: [speed]}
    feat.rapid-shot: {ignores: [speed]}
    feat.tiny-creature: {ignores: [hp]}
    feat.large-creature: {ignores: [hp]}
    feat.spell-range: {ignores: [aim, divisor]}
    situation.invisible-partly: {ignores: [attack_advantage, wear, defence]}
    situation.invisible-fully:
      ignores: [defence]
      adds:
        - {stat: defence, add: -5, when: {foe.situation.darkness: true}}
    situation.grapple:
      ignores: [weapon_attack, weapon_defence, weapon_damage]
      adds:
        - {stat: [weapon_attack, weapon_defence], times: 0, when: {total_blade: 0.01}}
    situation.behind-cover: {ignores: [defence]}
    situation.guarding: {ignores: [attacks]}
    situation.off-balance: {ignores: [attacks]}
    situation.unarmed: {ignores: [weapon_attack, weapon_defence, weapon_damage]}
    situation.unsuited-weapon: {ignores: [aim, weapon_damage]}
    status.consciousness: {ignores: [attacks]}
    status.fear: {ignores: [attacks]}
    status.fatigue: {ignores: [attacks]}
    status.shaken: {ignores: [attacks, out, unarmed_defence]}
    status.reduced-damage: {ignores: [weapon_damage]}
    status.frenzy: {ignores: [shield_defence]}
    status.pinned: {ignores: [attack, defence]}
    status.entangled: {ignores: [weapon_attack, weapon_defence, weapon_damage]}
    status.leftover-encumbrance:
      adds:
        - {stat: encumbrance, add: 1, per: rank, when: {worn: true, armoured: false}}
    status.leftover-damage:
      adds:
        - {stat: armour, add: -1, per: rank, when: {worn: true, armoured: false}}
    tactic.single-attack:
      ignores: [attacks]
      adds:
        - {stat: attack, add: 3}
    tactic.seize-initiative:
      ignores: [tactic_defence]
      adds:
        - {stat: tactic_defence, add: -1, per: rank}
    tactic.wait:
      ignores: [attack]
      adds:
        - {stat: attack, add: 3, when: {opening: true, hurt: false}}
    tactic.extra-attack: {ignores: [attacks]}
    tactic.tire: {ignores: [attacks]}
    tactic.suicidal-charge: {ignores: [painless]}
    weapon.garrote: {ignores: [attacks]}

statuses:
  leftover-encumbrance:
    name: {hu: Törölt páncél MGT-je, en: MGT of a cleared armour}
    lasting: true
    ranks: 11
    note: &leftover {hu: "A hivatalos alkalmazás mentéséből marad; csak a karakterlapon számít.", en: "Left in a save of the official app; it counts on the sheet only."}
  leftover-damage:
    name: {hu: Törölt páncél rongálódása, en: Damage of a cleared armour}
    lasting: true
    ranks: 5
    note: *leftover
