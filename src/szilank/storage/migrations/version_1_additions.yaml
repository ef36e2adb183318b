# What version 2 adds to version 1, with the values that keep a stored fight as it was.
keys:
  Ruleset:
    roles:
      bare_hand: bare-hand
      default_style: sword
      mastery: weapon-mastery
      quick_initiative: quick-initiative
      two_weapon_fighting: two-weapon-fighting
      pain_tolerance: pain_tolerance
      medicine: medicine
      quick_draw: quick-draw
      guarding: guarding
      lost_attack: attack-lost
      undead: undead
      power_attack: power-attack
      charge: charge
      damage_type_rule: damage-type
      cuirass: cuirass
      guards: [forearms, shins]
      default_metal: steel
      default_workmanship: average
      prone: prone
      fled: withdrawn
      surrendered: surrendered
      mounted: null
      riding: null
    positions: {model: gaps, back_line: 0, crowd: 6, holds: 2}
    formations: null
    szilank: null
  AttackRules: {felling_stroke: false}
  DamageRules: {natural_one_hp: null}
  RecoveryRules: {evening: 8}
  RangedRules: {in_melee: null, aimed_spell: null}
  Weapon: {presumed_trained: false}
  Outcome: {breaks: false, gets_past: false}
  Circumstance: {lasting: false, mutual: false}
  Tactic: {lasting: false, mutual: false}
  Fight: {first_side: "", crowd: null}
  Combatant: {seen: false, exit: null, at_range: false, broken: [], casts: {}, szilank: 0, szilank_rerolled: false, members: []}
  Character: {notes: "", spells: [], mounted: false, formation: null}
  Item: {count: 1}
  Armour: {other_workmanship: {}}
  Stance: {members: 0}
  Mark: {given: false}
  Orders: {line: front, entries: []}
  Turn: {struck: []}
  event.wounded: {new_wounds: null, new_stun: 0}
  Head: {overruled: []}
  Pending: {later: []}
  command.hide: {renumber: false}
  command.cast: {spell: null, targets: []}
  command.move: {towards: null}
  command.move-again: {towards: null}
  command.hurt: {sp: 0, damage_type: slashing}
  command.check: {related: null, feat_rank: null, easier: 0, poison: false}

# For rules that have `official_app`. Their departures are among their effects, under `as_app`.
app:
  special_feats: {apró_méretű_lény: tiny-creature, tartós_sérülés_fok: lasting-injury, vakság: blind, süketség: deaf}
  helmet: helmet
  limbs: [upper-arms, forearms, thighs, shins]
  default_fit: good
  shield_feat: shield-use
  acrobatic: acrobatic
  leftover_encumbrance: leftover-encumbrance
  leftover_damage: leftover-damage
  departures: {}
  wounded: wounded

lasting: [bleeding, broken-arm, undead, paralysed, fatigue, nausea, sense-loss, blessed-attribute, cursed-attribute, blessed-skill, cursed-skill, cursed-behaviour, mood, urge, mental, trauma, leftover-encumbrance, leftover-damage]

mutual: [close-combat, grapple]

surrendered:
  name: {hu: Megadta magát, en: Surrendered}
  effects: [{flag: out}]

sql: |
  ALTER TABLE fights RENAME COLUMN head TO meta;
  ALTER TABLE fights ADD COLUMN steps INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE fights ADD COLUMN campaign INTEGER REFERENCES campaigns ON DELETE CASCADE;
  ALTER TABLE seats RENAME TO old_seats;
  CREATE TABLE campaigns (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      changed TEXT NOT NULL,
      current_fight INTEGER REFERENCES fights ON DELETE SET NULL
  );
  CREATE TABLE parts (
      campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
      id TEXT NOT NULL,
      kind TEXT NOT NULL,
      record TEXT NOT NULL,
      PRIMARY KEY (campaign, id)
  );
  CREATE TABLE undo (
      n INTEGER PRIMARY KEY,
      campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
      label TEXT NOT NULL,
      parts TEXT NOT NULL
  );
  CREATE TABLE seats (
      token TEXT PRIMARY KEY,
      fight INTEGER REFERENCES fights ON DELETE CASCADE,
      campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
      characters TEXT NOT NULL
  );
  INSERT INTO seats SELECT token, fight, NULL, iif(name IS NULL, '[]', json_array(name)) FROM old_seats
      WHERE fight IN (SELECT id FROM fights) OR name IS NULL;
  DROP TABLE old_seats;
