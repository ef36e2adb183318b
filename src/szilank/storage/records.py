"""The records that are stored, and the engine's class for each of them.

A record is written with exactly the keys listed here, and is read only if it has exactly these.
So no default of the engine has a say in a stored fight. If you rename a field, keep its key and
write `key=field`. Any other change needs a new version: see docs/storage.md.
"""

from szilank import dice, names
from szilank.characters import character
from szilank.editions import catalogue, effects, ruleset
from szilank.fight import commands, events, state
from szilank.rules import armour, checks, damage, initiative, value, wounds
from szilank.storage import campaigns, fight_meta

RECORDS: dict[type, str] = {
    campaigns.HouseRule: "name text",
    campaigns.CampaignMeta: "name edition options house_rules",
    campaigns.Member: "role combatant",
    campaigns.Group: "member count hidden",
    campaigns.PreparedEncounter: "id title distance groups absent crowd",
    commands.Edit: "target combatant command",
    character.Character: (
        "name level npc size attributes skills hm feats weapon_feats given kit items inline "
        "armour load casting from_app other notes spells mounted formation"
    ),
    character.Kit: "weapon off_hand shield ranged grip armoured",
    character.Item: "quality magic poison trained label count",
    character.Spell: (
        "name damage damage_type aimed aim heal impose rank rounds resist targets range uses"
    ),
    character.Resistance: "attribute target poison",
    character.Formation: "attack_level defence_level member_hp",
    character.Casting: "initiative acts",
    character.Stance: "kit marks=effects tempo=history shield_damage drawing members",
    character.ActiveEffect: "key rank other rounds turn_of one_attack stat given",
    character.RoundHistory: "first_blow faced hurt answered led rerolled",
    dice.Roll: "kept faces sides",
    dice.Die: "sides purpose who",
    catalogue.Structure: (
        "name aliases protection encumbrance armour_class heavy quality_range price"
    ),
    catalogue.Metal: "name aliases protection encumbrance price",
    catalogue.Workmanship: "name aliases per_piece price",
    catalogue.NamedValue: "name aliases value",
    catalogue.Factor: "name aliases value impossible blind only_critical anyone strays",
    catalogue.Entry: "name aliases ranks effects triggers needs gm note",
    catalogue.Named: "name aliases",
    catalogue.Skill: "name aliases physical style",
    catalogue.Weapon: (
        "name aliases ranks effects triggers needs gm note style hands attack defence damage "
        "speed blade types secondary secondary_damage penetration strength_limit traits minimum "
        "base label untrained_as training aim divisor range range_per_strength reload magazine "
        "presumed_trained"
    ),
    catalogue.Feat: "name aliases ranks effects triggers needs gm note per_weapon shared",
    catalogue.Tactic: (
        "name aliases ranks effects triggers needs gm note excludes until rounds lasting bond "
        "action ends_with_attack forces permits combines switchable run_up once ranged mutual"
    ),
    catalogue.Circumstance: (
        "name aliases ranks effects triggers needs gm note excludes until rounds lasting bond "
        "action ends_with_attack forces permits mutual"
    ),
    catalogue.ManoeuvreEntry: (
        "name aliases ranks effects triggers needs gm note difficulty phases variants requires "
        "tactics grappling against_all overrides_at free_after_wound outcomes"
    ),
    catalogue.Variant: "name aliases value requires",
    effects.Effect: "stat flag set add times at_least at_most per round whose when unless",
    effects.Span: "at_least at_most",
    effects.Trigger: "at when unless every chance check then failing",
    effects.TriggerCheck: "attribute target skill per_opponent who",
    effects.Outcome: (
        "to impose rank rounds one_attack lift blow hazard damage_type hp defence fatigue_columns "
        "shield_share state disarm when unless harm_share harm_round otherwise breaks gets_past"
    ),
    ruleset.Ruleset: (
        "edition battle official_app app roles initiative attack damage wounds recovery checks "
        "armour grips declaring manoeuvring ranged hm_per_level formula general attributes skills "
        "hazards weapons feats tactics situations statuses manoeuvres positions formations "
        "szilank"
    ),
    ruleset.AppRules: (
        "special_feats helmet limbs default_fit shield_feat acrobatic wounded "
        "leftover_encumbrance leftover_damage departures"
    ),
    ruleset.Departure: "ignores adds",
    ruleset.Roles: (
        "bare_hand default_style mastery quick_initiative two_weapon_fighting pain_tolerance "
        "medicine quick_draw guarding lost_attack undead power_attack charge damage_type_rule "
        "cuirass guards default_metal default_workmanship prone fled surrendered mounted riding"
    ),
    ruleset.InitiativeRules: (
        "roll quick_bonus bought style_bonus chain_step action_points dual die npc_bonus "
        "style_table"
    ),
    ruleset.AttackRules: (
        "die wear zero_digit fumble critical repeat_penalty cleave_keeps_attack round_to "
        "style_bonus felling_stroke"
    ),
    ruleset.Wear: "die add",
    ruleset.DamageRules: (
        "die table hit_loss armour multiple_hit natural_one critical_bonus graze advantage_from "
        "deep_wound_from softening_from charge_doubles_table natural_one_hp"
    ),
    ruleset.Band: "up_to hp defence kills",
    ruleset.MultipleHit: "step bonus most",
    ruleset.WoundRules: (
        "pain stun stun_is_wound faint_target faint_disadvantage dying_target dying_at_once "
        "dying_every stabilise_with stabilise_target"
    ),
    ruleset.RecoveryRules: (
        "hp_a_day stun_an_hour care npc_share wound_loss rest_needs_peace victory victory_by "
        "victory_margin victory_heals_wound_loss evening"
    ),
    ruleset.CheckRules: (
        "attribute_die skill_die attribute_step skill_step untrained most_risk risk_first "
        "unrolled substitute_divisor missing_feat feat_rank_bonus attribute_costs"
    ),
    ruleset.ArmourRules: (
        "types cuirass round strength_relief strength_steps quality_prices structures metals "
        "workmanship pieces fits"
    ),
    ruleset.GripRules: (
        "unmet reach second_hand_hits draw_margin draw_costs_attack draw_check minor_act"
    ),
    ruleset.TacticRules: "shift_limit long_charge",
    ruleset.ManoeuvreRules: (
        "die style execution_bonus point_worth most_points points_spent points_return_with_rest "
        "per_round unmet retried interrupt_wears failure_wears tactics"
    ),
    ruleset.RangedRules: (
        "low_multiplier repeat_penalty factors improvised unsuited dodge volley in_melee "
        "aimed_spell"
    ),
    ruleset.PositionRules: "model back_line crowd holds",
    ruleset.FormationRules: (
        "least most member_hp skill leader_feats attack_feat defence_feat levels_a_rank tactics "
        "barred"
    ),
    ruleset.SzilankRules: "most hp",
    ruleset.DodgeRules: "skill before_shot failed classes beyond contact",
    ruleset.VolleyRules: "style base metres levels step shields",
    ruleset.Hazard: "name aliases bonus damage_type layers",
    commands.Declare: "actor tactics target casting reroll command",
    commands.Attack: "actor target damage_type using run_up waive answered command",
    commands.Shoot: "actor target metres factors weapon at_shield command",
    commands.Volley: "actor targets archers metres command",
    commands.Reload: "actor helped command",
    commands.Manoeuvre: (
        "actor target manoeuvre variant points target_points modifier unopposed command"
    ),
    commands.Cast: "actor note command spell targets",
    commands.UseSkill: "actor skill attribute difficulty risk note command",
    commands.Stabilise: "actor target command",
    commands.Begin: "actor key command",
    commands.Shed: "actor key command",
    commands.Draw: "actor weapon command",
    commands.Equip: "actor weapon off_hand shield grip command",
    commands.Move: "actor metres direction command towards",
    commands.MoveAgain: "actor metres direction command towards",
    commands.Flee: "actor command",
    commands.Surrender: "actor command",
    commands.Ride: "actor mounted command",
    commands.PickUp: "actor weapon command",
    commands.SpendSzilank: "actor on command",
    commands.Place: "target metres command",
    commands.FormUp: "name members command",
    commands.BreakUp: "target command",
    commands.FreeAct: "actor note command",
    commands.Delay: "actor after command",
    commands.Pass: "actor command",
    commands.RollInitiative: "command",
    commands.Hurt: "target hp stun defence command sp damage_type",
    commands.Expose: "target hazard bonus command",
    commands.Heal: "target hp stun stabilise wake command",
    commands.SetDefence: "target defence command",
    commands.SetInitiative: "target total command",
    commands.Impose: "target key rank rounds turn_of other command",
    commands.Modify: "target stat amount label rounds turn_of command",
    commands.Lift: "target key command",
    commands.Check: (
        "target attribute skill difficulty advantage modifier risk against command related "
        "feat_rank easier poison"
    ),
    commands.Hide: "target hidden command renumber",
    commands.Remove: "target command",
    commands.Rest: "target hours in_bed medicine command",
    commands.Several: "rulings command",
    commands.Join: "combatants command",
    commands.SetDistance: "metres command",
    events.RoundBegan: "round order event",
    events.Rolled: "name total die initiative",
    events.Declared: "actor tactics event",
    events.Attacked: "actor target kind nth attack defence roll total result wear metres event",
    events.Damaged: "actor target damage event",
    events.Wounded: "target points defence_loss wounds stun columns event new_wounds new_stun",
    events.SpellCast: "actor spell targets event",
    events.Healed: "target hp stun event",
    events.DefenceChanged: "target amount cause event",
    events.Checked: "actor what result against event",
    events.StateChanged: "target state event",
    events.Marked: "target mark ended event",
    events.Manoeuvred: "actor target manoeuvre variant stage event",
    events.Did: "actor deed figure detail event",
    events.DistanceSet: "metres event",
    events.FightEnded: "winner rounds round_limit event",
    state.Fight: (
        "rules combatants round phase queue shared_dice distance winner labels first_side crowd"
    ),
    state.Combatant: (
        "character stance health side id orders hidden out beaten turn target advanced used lost "
        "tried points_spent fired reloaded exit at_range broken casts szilank szilank_rerolled "
        "members seen"
    ),
    state.Orders: "tactics target reroll_at line entries",
    state.Order: "tactics manoeuvre variant cast do target when unless",
    state.Turn: (
        "die initiative tier delayed_to casting begun action acts moves moved owed manoeuvres "
        "cleaves drew_blood wear_before struck"
    ),
    names.Name: "hu en",
    armour.Armour: "structure pieces metal quality workmanship fit damage given other_workmanship",
    checks.CheckResult: "bonus target roll passed mishap",
    damage.Damage: (
        "sp hp_loss defence_loss sum damage_type roll armour_roll armour_struck poison kills"
    ),
    initiative.Slot: "name nth time rank",
    value.Value: "total modifiers",
    value.Modifier: "source amount",
    wounds.Health: "track wear wound_loss state fainted stable dying_rounds scars",
    wounds.Track: "wounds stun tally",
    fight_meta.FightMeta: "title position revision all_typed typed auto pending overruled",
    fight_meta.Pending: "command faces die by later",
    fight_meta.Summary: "id title edition round phase combatants changed damaged campaign",
}
