# Rule data: CC BY-NC-SA 4.0, see NOTICE.
armour:
  types: {piercing: physical, slashing: physical, crushing: physical, energy: energy}
  cuirass: always
  round: up
  strength_relief: 1
  quality_prices: {-4: 0.1, -3: 0.15, -2: 0.25, -1: 0.5, 0: 1, 1: 2, 2: 4, 3: 7, 4: 10}
  structures:
    cloth: {name: {hu: Posztó, en: Cloth}, aliases: [bunda, fur], protection: {physical: 2, energy: 4}, encumbrance: 2, price: 0.1}
    gambeson: {name: {hu: Fegyverkabát, en: Gambeson}, protection: {physical: 3, energy: 5}, encumbrance: 3, price: 0.5}
    leather: {name: {hu: Bőr, en: Leather}, aliases: [bőrpáncél], protection: {physical: 7, energy: 10}, encumbrance: 5, quality_range: 1}
    mail: {name: {hu: Lánc/sodrony, en: Mail}, aliases: [lánc, láncing, sodrony], protection: {physical: 10, energy: 10}, encumbrance: 8, armour_class: flexible, quality_range: 1, price: 10}
    scale: {name: {hu: Pikkely, en: Scale}, protection: {physical: 15, energy: 10}, encumbrance: 8, armour_class: rigid, quality_range: 2, price: 50}
    plate: {name: {hu: Lemez, en: Plate}, protection: {physical: 20, energy: 8}, encumbrance: 10, armour_class: rigid, quality_range: 3, price: 100}
  metals:
    steel: {name: {hu: Acél, en: Steel}}
    bronze: {name: {hu: Bronz, en: Bronze}, protection: -5, encumbrance: 2, price: 0.5}
    abbit-steel: {name: {hu: Abbitacél, en: Abbit steel}, protection: 5, encumbrance: -2, price: 10}
    mithrill: {name: {hu: Mithrill, en: Mithrill}, protection: 10, encumbrance: -4, price: 100}
    lunir: {name: {hu: Lunír, en: Lunir}, encumbrance: -6, price: 100000}  # its SFÉ is general.lunir
  workmanship:
    awful: {name: {hu: Pocsék, en: Poor}, per_piece: {soft: 1, flexible: 2, rigid: 3}, price: 0.5}
    average: {name: {hu: Átlagos, en: Average}, per_piece: {soft: 0.5, flexible: 1, rigid: 2}}
    master: {name: {hu: Mestermunka, en: Masterwork}, per_piece: {soft: 0, flexible: 0.25, rigid: 1}, price: 100}
  fits:
    good: {name: {hu: Passzol, en: Good}, aliases: [passzoló], value: 0}
    bad: {name: {hu: Nem passzol, en: Bad}, value: 3}
    awful: {name: {hu: Borzalmas, en: Awful}, value: 6}
