# The scenes in which things are measured. Blue is the side that gets the thing.
#
# `blue` and `red` are stock people with keys beside them. Without `red`, both sides are alike.
# Otherwise Red's level is set so that the fight is near to even.
# A scene suits an entry that has one of its `words` among its facts, stats and values. One with
# `general` suits any entry. `yardstick` is what the same gain is priced in. A weapon is measured
# against Blue's own, and Blue's own against the `spare` one.
duel:
  name: {hu: Párbaj, en: Duel}
  general: true
  spare: short-sword
  blue: &swordsman {stock: shield-bearer, shield: null}
group:
  name: {hu: Három a három ellen, en: Three against three}
  general: true
  blue: {<<: *swordsman, count: 3}
outnumbered:
  name: {hu: Túlerővel szemben, en: Outnumbered}
  general: true
  blue: *swordsman
  red: {<<: *swordsman, count: 2}
armour:
  name: {hu: Lemezvért ellen, en: Against plate}
  general: true
  spare: short-sword
  blue: *swordsman
  red: {stock: two-hander, armour: &plate {structure: plate, pieces: [cuirass, helmet, upper-arms, forearms, thighs]}}
distance:
  name: {hu: Íjjal, en: With bows}
  words: [aim, aim_advantage, shooting, archery, bow, trait.bow, cell, multiplier, initiative, best_ranged]
  yardstick: aim
  distance: 20
  spare: shortbow
  blue: &archer {stock: archer, orders: [{do: shoot}]}
close-range:
  name: {hu: Íjjal közelről, en: With bows at close range}
  words: [base_cell, speed]
  yardstick: aim
  distance: 8
  blue: {<<: *archer, ranged: shortbow}
middle-range:
  name: {hu: Negyven méterről, en: At forty metres}
  yardstick: aim
  distance: 40
  blue: *archer
long-range:
  name: {hu: Íjjal messziről, en: With bows at long range}
  words: [aim, cell, multiplier, speed]
  yardstick: aim
  distance: 60
  blue: *archer
sniping:
  name: {hu: Nehéz számszeríjjal, en: With heavy crossbows}
  words: [cell]
  yardstick: aim
  distance: 70
  blue: {<<: *archer, ranged: heavy-crossbow}
crossbows:
  name: {hu: Számszeríjjal, en: With crossbows}
  words: [skill.crossbows, trait.crossbow, reload]
  yardstick: aim
  distance: 20
  blue: {<<: *archer, ranged: light-crossbow}
throwing:
  name: {hu: Hajítófegyverrel, en: With thrown weapons}
  words: [skill.throwing, throwing, speed]
  yardstick: aim
  distance: 8
  blue: {<<: *archer, ranged: throwing-axe, ammunition: 8}
knives:
  name: {hu: Dobókéssel, en: With throwing knives}
  words: [throwing]
  yardstick: aim
  distance: 8
  blue: {<<: *archer, ranged: throwing-knife, ammunition: 12}
stones:
  name: {hu: Ami kézre esik, en: With whatever is at hand}
  words: [improvised-object]
  yardstick: aim
  distance: 4
  blue: {<<: *archer, ranged: improvised-object, ammunition: 8}
covering:
  name: {hu: Lövés a kézitusába, en: Shooting into a melee}
  words: [factor.target, under_attack]
  yardstick: aim
  distance: 25
  blue: [{<<: *archer, orders: [{do: shoot, target: "{other} B"}]}, *swordsman]
under-fire:
  name: {hu: Nyílzáporban, en: Under fire}
  words: [tactic.dodge-shot, dodges]
  distance: 30
  blue: *swordsman
  red: {stock: archer}
casters:
  name: {hu: Varázslók, en: Casters}
  words: [initiative, skill.magic_aim, magic_aim]
  distance: 15
  blue: {stock: mage}
mounted:
  name: {hu: Lóháton, en: Mounted}
  words: [situation.mounted, situation.flying-mount, situation.chariot]
  blue: {stock: rider}
mounted-archers:
  name: {hu: Lovas íjászok, en: Mounted archers}
  words: [feat.mounted-archery]
  yardstick: aim
  distance: 40
  blue: {<<: *archer, mounted: true, skills: {riding: 9}}
dark:
  name: {hu: Sötétben, en: In the dark}
  words: [gloom, situation.darkness, status.darkness]
  blue: {<<: *swordsman, situations: [darkness]}
shields:
  name: {hu: Pajzzsal, en: With shields}
  words: [shield, shield_penalty, shield_defence]
  blue: {stock: shield-bearer}
two-weapons:
  name: {hu: Két fegyverrel, en: With two weapons}
  words: [two-weapons]
  blue: {stock: two-weapon-fighter, off_hand: short-sword}
parrying:
  name: {hu: Hárítótőrrel, en: With a parrying dagger}
  words: [parrying, parry_defence]
  blue: {<<: *swordsman, off_hand: parrying-dagger, grip: parrying}
unarmed:
  name: {hu: Puszta kézzel, en: Bare-handed}
  words: [bare-hand, skill.close, grappling]
  blue: {stock: brawler, weapon: bare-hand, armour: none}
light:
  name: {hu: Vért nélkül, en: Without armour}
  words: [armour_class, encumbrance, armour]
  blue: {<<: *swordsman, weapon: short-sword, armour: none}
in-plate:
  name: {hu: Lemezvértben, en: In plate}
  words: [armour_penalty]
  blue: {<<: *swordsman, armour: *plate}
guarding:
  name: {hu: Védenccel, en: With a ward}
  words: [for_ward, guards]
  blue: [{<<: *swordsman, ward: "{side} B"}, {stock: peasant, orders: []}]
formation:
  name: {hu: Alakzatban, en: In formation}
  words: [formations]
  blue: &ranks {<<: *swordsman, count: 4, formation: "{side}", skills: {formation_fighting: 3}}
archer-formation:
  name: {hu: Íjászalakzatban, en: In a formation of archers}
  words: [formations]
  yardstick: aim
  distance: 40
  blue: {<<: *ranks, stock: archer}
cavalry:
  name: {hu: Lovasalakzatban, en: In a mounted formation}
  words: [formations]
  blue: {<<: *ranks, stock: rider}
