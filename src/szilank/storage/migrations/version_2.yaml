# What version 3 adds to the records of version 2, with the values that keep a stored fight as it was.
records:
  - known_by: [character, stance, szilank_rerolled, at_range]  # a combatant
    add: {rest_hours: 0, rest_worth: 0, left_behind: [], shots: 0, arrives: 0}
  - known_by: [queue, shared_dice, first_side, labels]  # a fight
    add: {goal: null}
  - known_by: [kit, from_app, weapon_feats]  # a character
    add: {ammunition: null}
  - known_by: [die, tier, struck, drew_blood]  # a turn
    add: {shot_at: []}
  - known_by: [first_blow, faced, led, rerolled]  # the round so far
    add: {round: 1}
  - known_by: [attribute, target, poison]  # a spell's resistance
    unless: command
    add: {magic: false}
  - known_by: [name, total, die, initiative]  # a place in the order
    add: {tier: 0}
  - known_by: [actor, deed, figure, detail]  # a deed
    add: {target: null}
  - known_by: [hazard, bonus, command]
    add: {modifier: 0}
  - known_by: [hours, in_bed, command]
    add: {new_adventure: false}
  - known_by: [actor, command]
    where: {command: flee}
    add: {pursued: false, turns_back: false}
  - known_by: [phases, outcomes, grappling, against_all]  # a manoeuvre
    add: {meets_charge: false, about: null, former_ranks: 0}
  - known_by: [ranks, effects, triggers, needs]  # any other entry of the catalogue
    add: {about: null, former_ranks: 0}
  - known_by: [value, impossible, blind, strays]  # a factor of a shot
    add: {target: {}}
  - known_by: [bonus, damage_type, layers]  # a hazard
    add: {landing: null}
  - known_by: [attribute_die, skill_die, risk_first]
    add: {magic: null}
  - known_by: [least, most, leader_feats]
    add: {leads: {}}
  - known_by: [most, hp]  # Szilánk points
    add: {start: 1}
  - known_by: [bare_hand, fled, surrendered]  # the roles
    add: {disengage: disengage, from_behind: from-behind, chase: null}
  - known_by: [edition, official_app, hm_per_level]  # the rules
    add: {creation: null}
  - known_by: [back_line, crowd, holds]  # the rules' positions
    drop: [model]
  - known_by: [n, command, dice, events, changes]  # a step
    add: {shared: [], replaces: 0, how: {typed: [], automatic: false, again: false}}
  - known_by: [command, faces, die, later]  # a command that waits for a die
    add: {kept: {dice: [], commands: [], back_to: null, is_reroll: false}, typed: [], automatic: false}
    drop: [later]
  - known_by: [position, revision, all_typed, overruled]  # what is kept about a fight
    add: {spare: [], at_best: false}
  - known_by: [title, groups, absent]  # a prepared encounter
    add: {situations: {}, enemy_situations: {}, survive: 0, defeat: null, protect: null, at_best: false}
  - known_by: [member, count, hidden]  # some of its opponents
    add: {ally: false, arrives: 0, level: null}

# What a combatant of version 2 is like between fights.
between_fights:
  {hidden: false, arrives: 0, seen: false, out: false, beaten: false, target: null, advanced: 0, used: [],
   lost: [], left_behind: [], shots: 0, tried: [], fired: 0, reloaded: 0, exit: null, at_range: false, broken: [],
   turn: {die: null, initiative: 0, tier: 0, delayed_to: null, casting: false, begun: false,
          action: null, acts: 0, moves: 0, moved: 0, owed: 0, manoeuvres: 0, cleaves: 0,
          drew_blood: false, wear_before: 0, struck: [], shot_at: []}}
stance_between_fights:
  {shield_damage: 0, drawing: null,
   tempo: {first_blow: none, faced: false, hurt: false, answered: false, led: true, rerolled: false,
           round: 1}}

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
