# The blocks that `python -m odds.reach` may print, under the reason why no simulated fight runs them.
# A block that a simulated fight can run does not belong here. Stage a fight for it in `staged.yaml`.
Only a person gives the command in this form:
  - actions.perform_stabilise | if step.fight.phase == 'over'
  - leaving.perform_flee | if command.turns_back
  - loadout.arm | if self.shooting and (not row.ranged)
  - movement._moved | here = fight.place(who)
  - movement._moved | if command.direction == 'aside'
  - rulings.perform_heal | if command.stabilise and step[command.target].health.state == 'dying'
  - rulings.perform_rest | if command.new_adventure and rules.szilank
  - shooting._require_shot | for row, id_ in command.factors.items()
  - shot_terms.shooter_stats | stance = fighter.stance.with_effect(ActiveEffect(f'situation.{rules.ranged.unsuited}'))
  - spells.check_cast | if command.spell is None
  - spells.perform_cast | if command.spell is None
  - triggers.lose_weapon | if weapon in (kit.off_hand, kit.shield)
  - weapons._naming_one | return replace(command, weapon=_one_like(fight, who, command.weapon) or command.weapon)
  - weapons.check_draw | else of if fight.phase == 'act' and (not _after_action(fight, who))
  - weapons.perform_draw | stance = _drawing(fight, who, command.weapon).stance
A simulated fight carries the command out without checking it:
  - actions.check_pass
  - attack._require_able | if command.damage_type or command.using in ('shield', 'off-hand') or command.waive
  - movement.check_ride | _require_able_to_mount(fight, who)
  - rounds.check_declare
  - rounds.check_roll_initiative
  - rulings.check_heal
  - shooting.check_shoot | if command.at_shield
It takes an act of the game master, or a player at the table:
  - rounds._check_for_winner | if fight.phase == 'over'
  - rounds._enter | if who.stance.history.round != fight.round
  - standing.declarations | if names is not None
  - step.reveal | for name in self.fight.revealed_by(attacker, target)
Standing orders declare legal tactics just before the roll:
  - rounds.keep_legal_tactics | if kept != held
  - rounds.keep_legal_tactics | if not who.stance.effects
It runs before a fight starts, or keeps a cache, or serves the recorder alone:
  - effect_index.common_effects
  - state.sides
  - stats._kept | if len(cache) > MOST_KEPT
  - stats.stats_of | if RECORDER.get()
  - step.requirement
It only shares its name with something that is called:
  - sheet.values
  - stat_lookup.total
  - state.state | if self.out and self.health.state == 'fighting'
  - state.without
