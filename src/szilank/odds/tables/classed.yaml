# What the lookup tables take. Every stat, flag, fact, option and field is in one of two lists.
#
# `tabled`: the tables and their kernel give it its full effect, or a plain melee never looks at it.
# `replayed`: a fight in which it is not 0, not raised, read or not at its default goes to the kernel
# that replays the engine. So does anything that is in neither list, and a test then fails.
stats:
  replayed: regeneration
  tabled: >-
    encumbrance overload armour_penalty hindrance oversize weariness gloom nimble style_bonus
    weapon_attack weapon_defence weapon_damage strength_damage shield_defence shield_penalty
    parry_defence tactic_defence extra_blade edge wear_edge movement speed frame attacks hp extra_hp
    pain_relief faint_bonus faint_advantage initiative initiative_advantage place attack
    attack_advantage defence fixed_defence damage damage_advantage damage_die damage_divisor
    deep_wound penetration armour fire_damage real_every softening wear wear_factor loss_factor
    wear_relief loss_relief tiring recovery toll cleaves divisor range cell multiplier aim
    aim_advantage missiles reload dodge manoeuvre_base manoeuvre_points execution difficulty contest
    contest_advantage check check_advantage
flags:
  replayed: out beaten skips_attack guards draws
  tabled: >-
    no_action no_attack no_shot no_spell no_skill no_manoeuvre no_flight harmless no_roll fixed_wear
    weapon_only stopped_by_armour no_thrust bare_spot covered_spot dart lethal painless no_faint
    no_stun no_dying recovers_wear recovers_wound_loss recovers_last_round defenceless
    unarmed_defence dodges no_draw shield_strike may_waive reloads_on_the_move blind interrupted
    no_interrupt no_execution no_points sure_contest check_fails
facts:
  replayed: round column
  tabled: >-
    rank with_foe level size npc load hm_attack hm_defence hm_aim hm_initiative hm_total best_wits
    quick_bonus style_initiative style style_level own_style_level best_style best_ranged all_styles
    styles_a_level other_style_level weapon armed pointed listed_damage blade total_blade
    drawn_weapon drawn_blade drawn_style hands quality trained grip second_hand other_attack
    other_defence other_blade other_weapon other_mastery shield slung_shield armoured structure
    struck_structure armour_class owned_structure owned_pieces worn metal heavy coverage pieces
    lone_guard opening first_blow exchanging answered faced hurt led rerolled opponents allies down
    for_ward in_fight fresh as_app attacking free cleaving shooting damage_type type_use blade_gap
    size_gap charge_doubles_table base_cell manoeuvre variant grappling checking attribute skill
    physical die harm sp level_gap felling_stroke under_attack poison riding_bonus members
    outnumbering formation_attack formation_defence
# The fields of a ruleset's sections, and of a fight's state, by class.
options:
  Ruleset:
    tabled: >-
      edition battle official_app app roles initiative attack damage wounds recovery checks armour
      grips declaring manoeuvring ranged positions formations szilank hm_per_level formula general
      creation
      attributes skills hazards weapons feats tactics situations statuses manoeuvres
  Roles:
    tabled: >-
      bare_hand default_style mastery quick_initiative two_weapon_fighting pain_tolerance medicine
      quick_draw guarding lost_attack undead power_attack charge damage_type_rule cuirass guards
      default_metal default_workmanship prone fled surrendered disengage from_behind chase mounted
      riding
  InitiativeRules:
    tabled: >-
      roll quick_bonus bought style_bonus style_table chain_step action_points dual die npc_bonus
  AttackRules:
    tabled: >-
      die wear zero_digit fumble critical repeat_penalty cleave_keeps_attack round_to felling_stroke
      style_bonus
  DamageRules:
    tabled: >-
      die table hit_loss armour multiple_hit natural_one natural_one_hp critical_bonus graze
      advantage_from deep_wound_from softening_from charge_doubles_table
  WoundRules:
    tabled: >-
      pain stun stun_is_wound faint_target faint_disadvantage dying_target dying_at_once dying_every
      stabilise_with stabilise_target
  RecoveryRules:
    tabled: >-
      hp_a_day stun_an_hour care npc_share wound_loss rest_needs_peace victory victory_by
      victory_margin victory_heals_wound_loss evening
  CheckRules:
    tabled: >-
      attribute_die skill_die attribute_step skill_step untrained most_risk risk_first unrolled
      substitute_divisor missing_feat feat_rank_bonus magic attribute_costs
  ArmourRules:
    tabled: >-
      types cuirass round strength_relief strength_steps quality_prices structures metals
      workmanship pieces fits
  GripRules:
    tabled: unmet reach second_hand_hits draw_margin draw_costs_attack draw_check minor_act
  TacticRules:
    tabled: shift_limit long_charge
  ManoeuvreRules:
    tabled: >-
      die style execution_bonus point_worth most_points points_spent points_return_with_rest
      per_round unmet retried interrupt_wears failure_wears tactics
  RangedRules:
    tabled: >-
      low_multiplier repeat_penalty factors improvised unsuited dodge volley in_melee aimed_spell
  PositionRules:
    tabled: back_line crowd holds
fields:
  Fight:
    replayed: goal
    tabled: rules combatants round phase queue shared_dice distance winner labels first_side crowd
  Combatant:
    replayed: members at_range lost arrives
    tabled: >-
      character stance health side id orders hidden seen out beaten turn target advanced used
      left_behind shots tried points_spent fired reloaded exit broken casts szilank szilank_rerolled
      rest_hours rest_worth
  Orders:
    replayed: line entries
    tabled: tactics target reroll_at
  Turn:
    replayed: casting
    tabled: >-
      die initiative tier delayed_to begun action acts moves moved owed manoeuvres cleaves
      drew_blood wear_before struck shot_at
  Character:
    replayed: formation spells
    tabled: >-
      name level npc size attributes skills hm feats weapon_feats given kit items inline ammunition
      armour load casting from_app other notes mounted
  Stance:
    replayed: members
    tabled: kit effects history shield_damage drawing
  ActiveEffect:
    replayed: turn_of
    tabled: key rank other rounds one_attack stat given
  RoundHistory:
    tabled: first_blow faced hurt answered led rerolled round
  Health:
    tabled: track wear wound_loss state fainted stable dying_rounds scars
