# What version 3 adds to the records of version 2, with the values that keep a stored fight as it was.
records:
  - known_by: [character, stance, szilank_rerolled, at_range]  # a combatant
    add: {rest_hours: 0, rest_worth: 0}
  - known_by: [back_line, crowd, holds]  # the rules' positions
    drop: [model]
  - known_by: [n, command, dice, events, changes]  # a step
    add: {shared: []}

# What a combatant of version 2 is like between fights.
between_fights:
  {hidden: false, seen: false, out: false, beaten: false, target: null, advanced: 0, used: [],
   lost: [], tried: [], fired: 0, reloaded: 0, exit: null, at_range: false, broken: [],
   turn: {die: null, initiative: 0, tier: 0, delayed_to: null, casting: false, begun: false,
          action: null, acts: 0, moves: 0, moved: 0, owed: 0, manoeuvres: 0, cleaves: 0,
          drew_blood: false, wear_before: 0, struck: []}}
stance_between_fights:
  {shield_damage: 0, drawing: null,
   tempo: {first_blow: none, faced: false, hurt: false, answered: false, led: true, rerolled: false}}

sql: |
  ALTER TABLE fights ADD COLUMN rules TEXT;
  ALTER TABLE fights ADD COLUMN rest TEXT;
  CREATE TABLE changes (
      n INTEGER PRIMARY KEY AUTOINCREMENT,
      campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
      undone INTEGER NOT NULL,
      record TEXT NOT NULL
  );
  CREATE TABLE rulesets (id TEXT PRIMARY KEY, record TEXT NOT NULL);
  CREATE TABLE bin (
      campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
      fight INTEGER UNIQUE REFERENCES fights ON DELETE CASCADE,
      id TEXT NOT NULL,
      kind TEXT NOT NULL,
      name TEXT NOT NULL,
      deleted TEXT NOT NULL,
      restoring TEXT NOT NULL
  );
  CREATE VIEW kept_campaigns AS SELECT * FROM campaigns
      WHERE id NOT IN (SELECT campaign FROM bin WHERE kind = 'campaign');
  CREATE VIEW kept_fights AS SELECT * FROM fights
      WHERE NOT EXISTS (SELECT 1 FROM bin WHERE fight = fights.id)
      AND (campaign IS NULL OR campaign IN (SELECT id FROM kept_campaigns));
