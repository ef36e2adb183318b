# The meaning of each word of src/szilank/editions/vocabulary.py.
# After a change, `python -m tools.vocabulary` writes vocabulary.md again.
stats:
  encumbrance: The MGT of the armour worn, after Strength has reduced it.
  overload: How far the load exceeds what the character can carry freely. In 2026 it lowers TÉ and `frame`.
  armour_penalty: The part of MGT that counts in a fight. It lowers TÉ, and in classic also VÉ.
  hindrance: The part of MGT that hampers physical checks in 2026.
  oversize: This is 1 in classic when two weapons are too large to be used together.
  weariness: The rank of fatigue that counts, after feats have reduced it.
  gloom: How badly the character sees in 2026. It is 0 in good light, 1 in dim light and 2 in darkness.
  nimble: This is 1 when the character is free to use combat acrobatics.
  style_bonus: The bonus or penalty that the level of the fighting style in use gives.
  weapon_attack: The TÉ that the weapon gives.
  weapon_defence: The VÉ that the weapon gives.
  weapon_damage: The SP that the weapon itself adds to the damage die.
  strength_damage: The SP that Strength adds, up to the weapon's limit.
  shield_defence: The VÉ that the shield gives, less any damage that it has taken.
  shield_penalty: The TÉ that holding a shield costs.
  parry_defence: The VÉ that a parrying weapon gives.
  tactic_defence: The total by which the declared tactics raise or lower VÉ.
  extra_blade: Reach added to the weapon's own, such as from a mount, in blade lengths.
  edge: The blade advantage. It is −1 with a shorter weapon, 0 with an even one, and 1 or 2 with a longer one.
  wear_edge: The blade advantage that decides how much wear a miss causes. It starts equal to `edge`.
  movement: The metres that the character can move in a round without using the Action.
  speed: The weapon's speed (Sebesség), which is how many points of `frame` each extra attack takes.
  frame: The combat frame (Harckeret). It starts as the style's level plus Quickness.
  attacks: The number of attacks in a round.
  hp: The character's full ÉP.
  extra_hp: Extra boxes at the end of the wound track, in column S4.
  pain_relief: The amount by which the TÉ penalty for wounds is reduced.
  faint_bonus: A bonus to the check against fainting.
  faint_advantage: Levels of advantage on the check against fainting.
  initiative: The character's KÉ.
  initiative_advantage: Steps of advantage on the initiative die. A negative figure is disadvantage.
  place: At 1 the character acts first, and at −1 last, whatever the initiative totals are.
  attack: The character's TÉ, before the penalties for pain and for later attacks in the round.
  attack_advantage: Steps of advantage on the attack die in melee.
  defence: The character's VÉ, before the losses from misses and wounds.
  fixed_defence: The VÉ that is used in place of `defence` while the character is `defenceless`.
  damage: The whole bonus to the damage die. It starts as `weapon_damage` plus Strength.
  damage_advantage: Steps of advantage on the damage die.
  damage_die: The number of sides of the damage die. At 0 no die is rolled.
  damage_divisor: The number that SP is divided by after armour, as against the undead in classic.
  deep_wound: Extra SP for a blow that still has at least 11 SP after armour (`damage.deep_wound_from`).
  penetration: The amount by which the blow reduces the target's SFÉ (Átütés).
  armour: The character's SFÉ against the damage type of the blow.
  fire_damage: The extra SP that the character takes from energy damage, such as fire.
  real_every: Above 0, the blow deals stun, and one point in this many is a real wound.
  softening: How many ÉP of a wound that the character suffers become stun instead.
  wear: The extra VÉ that the foe loses when the character misses.
  wear_factor: The multiplier of the VÉ that the foe loses when the character misses or tires them.
  loss_factor: The multiplier of the VÉ that the foe loses when the character hits.
  wear_relief: The amount taken off the VÉ that the character loses from each miss or tiring attack.
  loss_relief: The amount taken off the VÉ that the character loses from each hit.
  tiring: Above 0, an attack deals no damage and takes this much VÉ. A rolled hit adds the larger digit.
  recovery: The VÉ lost to wear that the character regains each round.
  regeneration: The ÉP that the character regains each round.
  toll: The VÉ that the character loses each round, such as the price of an extra attack.
  cleaves: How many bonus attacks the character can earn in a round by felling foes.
  divisor: The ranged weapon's divisor (Osztó), which is the length of one cell in metres.
  range: The ranged weapon's greatest range in metres.
  cell: The number of the cell that the target is in, from the distance and `divisor`.
  multiplier: The sum of the factors that make a shot harder (Szorzó). With the distance it gives the target's VÉ.
  aim: The character's CÉ.
  aim_advantage: Steps of advantage on the die of a shot or throw.
  missiles: The number of missiles in one ranged attack. Each is rolled separately.
  reload: The number of rounds that reloading takes.
  dodge: The missile's class in the dodging table, which decides how hard it is to dodge.
  manoeuvre_base: The figure that each side brings to a manoeuvre's contest (Manőver Alap).
  manoeuvre_points: The number of manoeuvre points that the character has before spending any.
  execution: The TÉ bonus on a manoeuvre's execution roll.
  difficulty: The difficulty of the manoeuvre being tried.
  contest: The whole bonus to the contest roll of a manoeuvre, before manoeuvre points.
  contest_advantage: Steps of advantage on the contest die.
  check: A modifier to the attribute check or skill check being rolled.
  check_advantage: Steps of advantage on the check being rolled.

flags:
  out: The character is out of the fight.
  beaten: The character stays on their feet, but no longer keeps their side in the fight.
  no_action: The character cannot use the Action.
  no_attack: The character cannot attack in melee.
  no_shot: The character cannot shoot or throw.
  no_spell: The character cannot cast spells.
  no_skill: The character cannot spend the Action on a skill.
  no_manoeuvre: The character cannot try a manoeuvre.
  no_flight: The character cannot flee.
  skips_attack: The character loses their next attack.
  harmless: The character's hits only touch the foe and deal no damage.
  no_roll: The attack is not rolled. The foe simply loses the VÉ that `tiring` gives.
  fixed_wear: A miss costs the foe the figure in `wear`, whatever the die and the blade lengths are.
  weapon_only: The blow adds only `weapon_damage` to the die, and gets no other SP bonus.
  stopped_by_armour: The blow deals 0 SP if it strikes armour.
  no_thrust: An attack that would deal piercing damage deals slashing damage instead.
  bare_spot: The blow lands where there is no armour, so SFÉ does not count.
  covered_spot: The blow lands on the foe's armour, if they wear any, without an armour roll.
  dart: The blow deals 1 SP on the highest face of the damage die, and nothing otherwise.
  lethal: The blow kills if it costs the victim any ÉP.
  painless: Wounds do not lower the character's TÉ.
  no_faint: The character never has to check against fainting.
  no_stun: The character ignores stun points.
  no_dying: At 0 ÉP the character is destroyed at once, and is never dying.
  recovers_wear: Each round the character regains all the VÉ lost to wear.
  recovers_wound_loss: Each round the character regains all the VÉ that wounds have cost.
  recovers_last_round: Each round the character regains the VÉ lost to wear in the round before.
  defenceless: The character defends with `fixed_defence`, which wear and wounds do not lower.
  unarmed_defence: The character defends with the VÉ of a bare hand, whatever they hold.
  dodges: The character tries to dodge the shots aimed at them.
  guards: Attacks on the character's ward are rolled against the character's VÉ.
  draws: The character is making a quick draw, and must win initiative to get the weapon out.
  no_draw: The weapon cannot be drawn with a quick draw.
  shield_strike: The character may attack with their shield.
  may_waive: The character may choose to deal no damage with a hit.
  reloads_on_the_move: Reloading takes the round's movement instead of the Action.
  blind: The character's shot must pass a luck roll before it can hit.
  interrupted: The foe gets an interrupting attack even if the manoeuvre has no such phase.
  no_interrupt: The foe does not get the manoeuvre's interrupting attack.
  no_execution: The manoeuvre needs no execution roll.
  no_points: The foe cannot spend manoeuvre points against the manoeuvre.
  sure_contest: The manoeuvre's contest succeeds without a roll.
  check_fails: The check being rolled fails automatically.

facts:
  rank: The rank at which the character has the entry that this effect or trigger belongs to.
  with_foe: Whether the character holds this entry against the present foe, as with a grapple.
  level: The character's experience level, or 1 if none is given.
  size: The character's size category. A human is 4.
  npc: Whether the character is an NPC.
  load: The load that the character carries, if the file gives one.
  hm_attack: The HM spent on TÉ.
  hm_defence: The HM spent on VÉ.
  hm_aim: The points spent on CÉ.
  hm_initiative: The HM spent on KÉ. It is 0 unless `initiative.bought` is on.
  hm_total: The HM spent on TÉ and VÉ together.
  best_wits: The higher of Quickness and Intelligence.
  quick_bonus: The KÉ that the character's rank of Quick initiative gives (`initiative.quick_bonus`).
  style_initiative: The KÉ that the level of the style gives. It is 0 unless `initiative.style_bonus` is on.
  style: The id of the main weapon's fighting style, such as `sword`.
  style_level: The character's level in the style in use.
  own_style_level: The character's level in the style of the weapon that strikes, which may be the second one.
  best_style: The character's highest level in a melee style.
  best_ranged: The character's highest level in a ranged style.
  all_styles: The sum of the character's levels in the melee styles.
  styles_a_level: The sum of the levels in the melee styles, divided by the experience level.
  other_style_level: The character's level in the style of the second weapon.
  weapon: The id of the weapon that strikes. All the ways of holding one weapon share this id.
  armed: Whether the character fights with something other than a bare hand.
  pointed: Whether piercing is one of the weapon's primary or secondary damage types.
  listed_damage: The weapon's SP as its entry gives it, before any effect.
  blade: The length of the main weapon, in blade lengths.
  total_blade: The length of the main weapon plus that of the second weapon, if there is one.
  drawn_weapon: The id of the weapon being drawn, or of the main weapon if none is being drawn.
  drawn_blade: The length of the weapon that `drawn_weapon` names.
  drawn_style: The fighting style of the weapon that `drawn_weapon` names.
  hands: The number of hands that hold the main weapon.
  quality: The quality of the weapon that strikes, which 2026 calls its Idea.
  trained: Whether the character has the special training that the weapon needs.
  grip: What the hands hold. It is `single`, `shield`, `parrying` or `two-weapons`.
  second_hand: Whether the attack is made with the second hand.
  other_attack: The listed TÉ of the second weapon.
  other_defence: The listed VÉ of the second weapon.
  other_blade: The length of the second weapon.
  other_weapon: The id of the second weapon.
  other_mastery: The character's rank of Weapon mastery with the second weapon.
  shield: The id of the shield in hand, or `none`.
  slung_shield: The id of a shield that the character carries while holding none.
  armoured: Whether the character is wearing armour now.
  structure: The id of the worn armour's structure. It is `none` without armour, and `other` for a bare SFÉ figure.
  struck_structure: The structure of the foe's armour, or `none` if the blow lands on a bare spot.
  armour_class: The class of the worn armour. It is `soft`, `flexible`, `rigid` or `none`.
  owned_structure: The structure of the character's armour, whether it is worn or not.
  owned_pieces: The number of pieces in the character's armour, whether it is worn or not.
  worn: Whether the character is set to wear their armour. Unlike `armoured`, it does not ask if they own any.
  metal: The id of the worn armour's metal.
  heavy: Whether the worn armour has a heavy structure and includes a cuirass.
  coverage: The percentage of the body that the worn armour covers.
  pieces: The number of pieces of armour worn.
  lone_guard: Whether the worn armour covers only the forearms, the shins or both.
  round: The number of the round.
  opening: Whether the character has yet to attack this round. It is false for a free attack.
  first_blow: How the character's first attack of the round went. It is `none`, `missed`, `hit` or `wounded`.
  exchanging: Whether the round's first exchange is still open, because the character or their foe has yet to strike.
  answered: Whether the foe that the character's tactic is aimed at has struck at them this round.
  faced: Whether the character has been attacked this round.
  hurt: Whether the character has been wounded this round.
  led: Whether the character won initiative this round.
  rerolled: Whether the character chose to roll initiative again this round, under `initiative.roll=once`.
  opponents: The number of enemies who are fighting the character. It is at least 1.
  allies: The number of the character's allies who are fighting the same foe in melee.
  down: Whether the character can no longer fight, for example because they are unconscious.
  for_ward: Whether the character's VÉ is being used against an attack on their ward.
  in_fight: Whether the figure is for a fight. It is false on a character sheet.
  fresh: Whether the figure is for a sheet without wounds, tactics or situations, which is what a stat block gives.
  as_app: Whether the figure is for the sheet of a character imported from the official app.
  attacking: Whether the character is the attacker in this attack.
  free: Whether this is a free attack, which uses up none of the round's attacks.
  cleaving: Whether this is a bonus attack earned by felling a foe.
  shooting: Whether this attack is a shot or a throw.
  damage_type: The damage type of the blow. It is `piercing`, `slashing`, `crushing` or `energy`.
  type_use: How well the weapon suits that damage type. It is `primary`, `secondary` or `lacking`.
  blade_gap: The number of whole blade lengths by which the foe's reach exceeds the character's.
  size_gap: The number of size categories by which the character is larger than the foe.
  charge_doubles_table: Whether the setting `damage.charge_doubles_table` is on.
  base_cell: The cell that the target is in, before any effect on `cell`.
  manoeuvre: The id of the manoeuvre being tried, or `none`.
  variant: The id of the chosen variant of that manoeuvre.
  grappling: Whether the manoeuvre being tried is a grappling manoeuvre.
  checking: The kind of check being rolled. It is `attribute` or `skill`.
  attribute: The attribute that the check uses.
  skill: The id of the skill that the check uses.
  physical: Whether the check uses a physical skill or, without a skill, Strength, Toughness, Dexterity or Quickness.
  column: The character's wound column, from 1 to 4.
  die: The number rolled on the attack die. Only triggers can ask about it.
  harm: The ÉP that the blow cost its victim. Only triggers can ask about it.
  sp: The SP of the blow, after armour. Only triggers can ask about it.
  level_gap: The number of levels by which the character is above the foe. It is unknown unless both have a level.
  felling_stroke: Whether the setting `attack.felling_stroke` is on.
  under_attack: Whether somebody is fighting the shooter in melee.
  poison: Whether the check is one to resist poison.
  riding_bonus: The style bonus that the character's level in Riding would give.
  members: The number of members left in the formation.
  outnumbering: The number of members that the formation has more than its foe.
  formation_attack: The style bonus for the level at which the formation attacks.
  formation_defence: The style bonus for the level at which the formation defends.

order_facts:
  hp_left: The percentage of the character's ÉP that wounds have not taken. Stun does not lower it.
  current_defence: The character's VÉ now, after all losses.
  distance: The distance to the foe in metres.
  enemies: The number of enemies who are still fighting.
  friends: The number of others on the character's side who are still fighting.

families:
  feat.X: The character's rank in feat X, or 0 without it.
  skill.X: The character's level in skill X.
  trait.X: Whether the weapon that strikes has trait X, such as `trait.bow`.
  piece.X: Whether the worn armour includes piece X, such as `piece.helmet`.
  factor.X: The choice made for this shot in row X of `ranged.factors`. For example, `factor.target` may be `still`.
  tactic.X: The rank at which the character uses tactic X, or 0 if they do not.
  situation.X: The rank at which the character is in situation X, or 0 if they are not.
  status.X: The rank at which the character has status X, or 0 if they do not.
  foe.X: The fact X of the opponent, such as `foe.size` or `foe.status.undead`.
  ally.X: The fact X of the most badly wounded ally who is alive and present. Only orders can ask about it.

# Each of these serves a single rule of the book, so vocabulary.md leaves it out.
special: >
  overload hindrance oversize weariness gloom nimble armour_penalty shield_penalty parry_defence wear_edge
  extra_hp faint_advantage fixed_defence damage_divisor deep_wound fire_damage real_every softening tiring
  toll divisor cell missiles dodge execution extra_blade strength_damage wear_factor loss_factor no_skill
  no_roll fixed_wear weapon_only stopped_by_armour no_thrust covered_spot dart recovers_wound_loss
  recovers_last_round defenceless unarmed_defence dodges guards draws no_draw shield_strike may_waive
  reloads_on_the_move blind interrupted no_interrupt no_execution no_points sure_contest check_fails beaten
  skips_attack load hm_attack hm_defence hm_aim hm_initiative hm_total best_wits quick_bonus style_initiative
  own_style_level best_ranged all_styles styles_a_level other_style_level pointed listed_damage total_blade
  drawn_weapon drawn_blade drawn_style trained second_hand other_attack other_defence other_blade other_weapon
  other_mastery slung_shield struck_structure owned_structure owned_pieces worn metal heavy pieces lone_guard
  first_blow exchanging answered rerolled for_ward in_fight fresh as_app cleaving type_use blade_gap
  charge_doubles_table base_cell grappling felling_stroke under_attack poison riding_bonus members
  outnumbering formation_attack formation_defence with_foe checking physical
