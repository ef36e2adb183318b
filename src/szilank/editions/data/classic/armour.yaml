# Rule data: CC BY-NC-SA 4.0, see NOTICE.
armour:
  types: {piercing: piercing, slashing: slashing, crushing: crushing, energy: energy}
  cuirass: a-piece
  round: down
  strength_relief: 2
  strength_steps: [10, 21, 31, 41, 51]
  quality_prices: {-4: 0.1, -3: 0.142857, -2: 0.25, -1: 0.5, 0: 1, 1: 2, 2: 4, 3: 7, 4: 10}
  structures:
    cloth: {name: {hu: Posztó, en: Cloth}, aliases: [bunda, fur], protection: {piercing: 1, slashing: 2, crushing: 2, energy: 4}, encumbrance: 3, price: 0.1}
    gambeson: {name: {hu: Fegyverkabát, en: Gambeson}, protection: {piercing: 3, slashing: 3, crushing: 2, energy: 5}, encumbrance: 3, heavy: true}
    leather: {name: {hu: Bőr, en: Leather}, aliases: [bőrpáncél], protection: {piercing: 6, slashing: 8, crushing: 5, energy: 10}, encumbrance: 8, quality_range: 2}
    brigandine: {name: {hu: Brigantin, en: Brigandine}, protection: {piercing: 10, slashing: 12, crushing: 7, energy: 14}, encumbrance: 11, quality_range: 2, price: 3}
    mail: {name: {hu: Lánc/sodrony, en: Mail}, aliases: [lánc, láncing, sodrony], protection: {piercing: 8, slashing: 13, crushing: 5, energy: 15}, encumbrance: 13, armour_class: flexible, heavy: true, quality_range: 3, price: 10}
    scale: {name: {hu: Pikkely, en: Scale}, protection: {piercing: 12, slashing: 13, crushing: 6, energy: 15}, encumbrance: 17, armour_class: flexible, heavy: true, quality_range: 3, price: 50}
    plate: {name: {hu: Lemez, en: Plate}, protection: {piercing: 15, slashing: 18, crushing: 10, energy: 20}, encumbrance: 18, armour_class: rigid, heavy: true, quality_range: 4, price: 100}
  metals:
    steel: {name: {hu: Acél, en: Steel}}
    bronze: {name: {hu: Bronz, en: Bronze}, protection: -5, encumbrance: 6, price: 0.5}
    abbit-steel: {name: {hu: Abbitacél, en: Abbit steel}, protection: 5, encumbrance: -5, price: 10}
    mithrill: {name: {hu: Mithrill, en: Mithrill}, protection: 10, encumbrance: -10, price: 100}
    lunir: {name: {hu: Lunír, en: Lunir}, protection: 20, encumbrance: -15, price: 1000}
  workmanship:
    awful: {name: {hu: Pocsék, en: Awful}, per_piece: {soft: 3, flexible: 4, rigid: 5}, price: 0.1}
    poor: {name: {hu: Gyenge, en: Poor}, per_piece: {soft: 2, flexible: 3, rigid: 4}, price: 0.5}
    average: {name: {hu: Átlagos, en: Average}, per_piece: {soft: 1, flexible: 2, rigid: 3}}
    good: {name: {hu: Jó, en: Good}, per_piece: {soft: 0.5, flexible: 1, rigid: 2}, price: 10}
    master: {name: {hu: Mestermunka, en: Masterwork}, per_piece: {soft: 0, flexible: 0.5, rigid: 1}, price: 100}
