# Version 1 as it was released. It left out any key that had its default. Never edit this.
# `parts` are the keys that hold a record or a list of them; `{}` stands for a mapping of them.
Fight:
  defaults: {combatants: {}, round: 0, phase: declare, queue: [], shared_dice: {}, distance: 0, winner: null, labels: []}
  parts: {combatants: "Combatant{}", queue: Slot}
Ruleset:
  defaults: {battle: false, official_app: false, hm_per_level: null}
  parts: {initiative: InitiativeRules, attack: AttackRules, damage: DamageRules, wounds: WoundRules, recovery: RecoveryRules, checks: CheckRules, armour: ArmourRules, grips: GripRules, declaring: TacticRules, manoeuvring: ManoeuvreRules, ranged: RangedRules, formula: Effect, general: "Entry{}", attributes: "Named{}", skills: "Skill{}", hazards: "Hazard{}", weapons: "Weapon{}", feats: "Feat{}", tactics: "Tactic{}", situations: "Circumstance{}", statuses: "Circumstance{}", manoeuvres: "Manoeuvre{}"}
InitiativeRules:
  defaults: {bought: false, style_bonus: false, chain_step: 0, action_points: 0, dual: false, die: 20, npc_bonus: 2}
AttackRules:
  defaults: {zero_digit: 10, fumble: null, critical: null, repeat_penalty: 0, cleave_keeps_attack: false, round_to: 1}
  parts: {wear: Wear}
Wear:
  defaults: {add: 0}
DamageRules:
  defaults: {die: 20, table: [], hit_loss: 0, natural_one: false, critical_bonus: 0, graze: 0, advantage_from: [], deep_wound_from: 11, softening_from: 3, charge_doubles_table: false}
  parts: {table: Band, multiple_hit: MultipleHit}
Band:
  defaults: {kills: false}
MultipleHit:
  defaults: {most: null}
WoundRules:
  defaults: {faint_target: 12, faint_disadvantage: 0, dying_target: 5, dying_every: 12, stabilise_target: 9}
RecoveryRules:
  defaults: {care: [], npc_share: 1, rest_needs_peace: true}
CheckRules:
  defaults: {attribute_die: 6, skill_die: 10, attribute_step: 1, skill_step: 3, untrained: 3, most_risk: 3, unrolled: [], substitute_divisor: 3, missing_feat: 0, feat_rank_bonus: 0, attribute_costs: {}}
ArmourRules:
  defaults: {strength_steps: [], fits: {}}
  parts: {structures: "Structure{}", metals: "Metal{}", workmanship: "Workmanship{}", pieces: "Figure{}", fits: "Figure{}"}
Structure:
  defaults: {aliases: [], encumbrance: 0, armour_class: soft, heavy: false, quality_range: 0, price: 1}
  parts: {name: Name}
Metal:
  defaults: {aliases: [], protection: 0, encumbrance: 0, price: 1}
  parts: {name: Name}
Workmanship:
  defaults: {aliases: [], price: 1}
  parts: {name: Name}
Figure:
  defaults: {aliases: []}
  parts: {name: Name}
GripRules:
  defaults: {second_hand_hits: [0, 0], draw_costs_attack: false, draw_check: null, minor_act: 0}
TacticRules:
  defaults: {shift_limit: null, long_charge: false}
ManoeuvreRules:
  defaults: {die: 10, style: 3, per_round: null, unmet: 3, retried: 2}
RangedRules:
  defaults: {repeat_penalty: 0, volley: null}
  parts: {factors: "Factor{}{}", dodge: DodgeRules, volley: VolleyRules}
Factor:
  defaults: {aliases: [], impossible: false, blind: false, only_critical: false, anyone: false, strays: null}
  parts: {name: Name}
DodgeRules:
  defaults: {skill: null, failed: null}
Effect:
  defaults: {stat: [], flag: [], set: null, add: null, times: null, at_least: null, at_most: null, per: null, round: down, whose: own, when: {}, unless: {}}
  parts: {when: "Span{}", unless: "Span{}"}
Span:
  defaults: {at_least: null, at_most: null}
Entry:
  defaults: {aliases: [], ranks: 1, effects: [], triggers: [], needs: {}, gm: false, note: null}
  parts: {name: Name, effects: Effect, triggers: Trigger, needs: "Span{}{}", note: Name}
Trigger:
  defaults: {when: {}, unless: {}, every: 1, chance: null, check: null, then: [], failing: []}
  parts: {when: "Span{}", unless: "Span{}", check: Trial, then: Outcome, failing: Outcome}
Trial:
  defaults: {skill: null, per_opponent: 0, who: self}
Outcome:
  defaults: {to: foe, impose: null, rank: 1, rounds: null, one_attack: false, lift: null, blow: null, hazard: null, damage_type: energy, hp: 0, defence: 0, fatigue_columns: 0, shield_share: 0, state: null, disarm: false, when: {}, unless: {}, harm_share: 0, harm_round: up, otherwise: false}
  parts: {when: "Span{}", unless: "Span{}"}
Named:
  defaults: {aliases: []}
  parts: {name: Name}
Skill:
  defaults: {aliases: [], physical: false, style: null}
  parts: {name: Name}
Hazard:
  defaults: {aliases: [], bonus: 0, damage_type: energy, layers: 0}
  parts: {name: Name}
Weapon:
  defaults: {aliases: [], ranks: 1, effects: [], triggers: [], needs: {}, gm: false, note: null, style: sword, hands: 1, attack: 0, defence: 0, damage: 0, speed: null, blade: 1, types: [slashing], secondary: [], secondary_damage: null, penetration: 0, strength_limit: null, traits: [], minimum: {}, base: null, label: null, untrained_as: null, training: {}, aim: 0, divisor: null, range: null, range_per_strength: 0, reload: 0, magazine: 1}
  parts: {name: Name, effects: Effect, triggers: Trigger, needs: "Span{}{}", note: Name}
Feat:
  defaults: {aliases: [], ranks: 1, effects: [], triggers: [], needs: {}, gm: false, note: null, per_weapon: false, shared: false}
  parts: {name: Name, effects: Effect, triggers: Trigger, needs: "Span{}{}", note: Name}
Tactic:
  defaults: {aliases: [], ranks: 1, effects: [], triggers: [], needs: {}, gm: false, note: null, excludes: [], until: null, rounds: null, bond: false, action: null, ends_with_attack: false, forces: [], permits: [], combines: [], switchable: false, run_up: 0, once: false, ranged: false}
  parts: {name: Name, effects: Effect, triggers: Trigger, needs: "Span{}{}", note: Name}
Circumstance:
  defaults: {aliases: [], ranks: 1, effects: [], triggers: [], needs: {}, gm: false, note: null, excludes: [], until: null, rounds: null, bond: false, action: null, ends_with_attack: false, forces: [], permits: []}
  parts: {name: Name, effects: Effect, triggers: Trigger, needs: "Span{}{}", note: Name}
Manoeuvre:
  defaults: {aliases: [], ranks: 1, effects: [], triggers: [], needs: {}, gm: false, note: null, difficulty: 0, phases: [], variants: {}, requires: {}, tactics: [], grappling: false, against_all: false, overrides_at: null, free_after_wound: false, outcomes: []}
  parts: {name: Name, effects: Effect, triggers: Trigger, needs: "Span{}{}", note: Name, variants: "Variant{}", requires: "Span{}", outcomes: Outcome}
Variant:
  defaults: {aliases: [], requires: {}}
  parts: {name: Name, requires: "Span{}"}
Combatant:
  defaults: {health: {}, orders: {}, hidden: false, out: false, beaten: false, turn: {}, target: null, advanced: 0, used: [], lost: [], tried: [], points_spent: 0, fired: 0, reloaded: 0}
  parts: {character: Character, stance: Stance, health: Health, orders: Orders, turn: Turn}
Character:
  defaults: {level: null, npc: false, size: 4, attributes: {}, skills: {}, hm: {}, feats: {}, weapon_feats: {}, given: {}, kit: {}, items: {}, inline: null, armour: null, load: null, casting: null, from_app: false, other: {}}
  parts: {kit: Kit, items: "Item{}", inline: Weapon, armour: Armour, casting: Casting}
Kit:
  defaults: {weapon: bare-hand, off_hand: null, shield: null, ranged: null, grip: single, armoured: true}
Item:
  defaults: {quality: 0, magic: 0, poison: 0, trained: false, label: null}
Armour:
  defaults: {structure: null, pieces: [cuirass], metal: steel, quality: 0, workmanship: average, fit: 0, damage: 0, given: {}}
Casting:
  defaults: {acts: 1}
Stance:
  defaults: {kit: {}, marks: [], tempo: {}, shield_damage: 0, drawing: null}
  parts: {kit: Kit, marks: Mark, tempo: Tempo}
Mark:
  defaults: {rank: 1, other: null, rounds: null, turn_of: null, one_attack: false, stat: null}
Tempo:
  defaults: {first_blow: none, faced: false, hurt: false, answered: false, led: true, rerolled: false}
Health:
  defaults: {track: {}, wear: 0, wound_loss: 0, state: fighting, fainted: false, stable: false, dying_rounds: 0, scars: []}
  parts: {track: Track}
Track:
  defaults: {wounds: 0, stun: 0, tally: 0}
Orders:
  defaults: {tactics: {}, target: spread, reroll_at: 0}
Turn:
  defaults: {die: null, initiative: 0, tier: 0, delayed_to: null, casting: false, begun: false, action: null, acts: 0, moves: 0, moved: 0, owed: 0, manoeuvres: 0, cleaves: 0, drew_blood: false, wear_before: 0}
command.declare:
  defaults: {tactics: {}, target: null, casting: false, reroll: false}
command.attack:
  defaults: {damage_type: null, using: weapon, run_up: null, waive: false, answered: null}
command.shoot:
  defaults: {metres: null, factors: {}, weapon: null, at_shield: false}
command.volley:
  defaults: {archers: [], metres: null}
command.reload:
  defaults: {helped: false}
command.manoeuvre:
  defaults: {variant: null, points: 0, target_points: 0, modifier: 0, unopposed: false}
command.cast:
  defaults: {note: ""}
command.use-skill:
  defaults: {skill: null, attribute: null, difficulty: 9, risk: 0, note: ""}
command.equip:
  defaults: {off_hand: null, shield: null, grip: null}
command.move:
  defaults: {direction: closer}
command.move-again:
  defaults: {metres: 0, direction: closer}
command.free-act:
  defaults: {note: ""}
command.delay:
  defaults: {after: null}
command.hurt:
  defaults: {hp: 0, stun: 0, defence: 0}
command.expose:
  defaults: {bonus: 0}
command.heal:
  defaults: {hp: 0, stun: 0, stabilise: false, wake: false}
command.impose:
  defaults: {rank: 1, rounds: null, turn_of: null, other: null}
command.modify:
  defaults: {label: "", rounds: null, turn_of: null}
command.check:
  defaults: {skill: null, difficulty: 0, advantage: 0, modifier: 0, risk: 0, against: null}
command.hide:
  defaults: {hidden: true}
command.rest:
  defaults: {hours: 0, in_bed: false, medicine: 0}
command.join:
  parts: {combatants: Combatant}
event.round-began:
  parts: {order: Rolled}
Rolled:
  parts: {initiative: Value}
Value:
  defaults: {total: 0, modifiers: []}
  parts: {modifiers: Modifier}
event.attacked:
  defaults: {metres: 0}
  parts: {attack: Value, defence: Value, roll: Roll}
event.damaged:
  parts: {damage: Damage}
Damage:
  defaults: {roll: null, armour_roll: null, armour_struck: false, poison: 0, kills: false}
  parts: {sum: Value, roll: Roll}
event.checked:
  defaults: {against: null}
  parts: {result: CheckResult}
CheckResult:
  defaults: {mishap: false}
  parts: {bonus: Value, roll: Roll}
event.marked:
  defaults: {ended: false}
  parts: {mark: Mark}
event.did:
  defaults: {figure: 0, detail: ""}
event.fight-ended:
  defaults: {round_limit: false}
Head:
  defaults: {position: 0, revision: 0, all_typed: false, typed: {}, auto: false, pending: null}
  parts: {pending: Pending}
Pending:
  defaults: {by: null}
  parts: {command: command, die: Die}
Die:
  defaults: {who: ""}
