# A house rule for the classic edition: the smaller KÉ figures that the rulebook has at 5478c308.
# A list of effects is replaced whole, so each one repeats the effects that stay as they are.
version: 1
edition: classic
tactics:
  seize-initiative: {ranks: 2}
situations:
  prone:
    effects: [{stat: [attack, defence], add: -10}]
feats:
  infighting:
    effects:
      - {stat: initiative, add: 1, per: rank, when: {situation.close-combat: true, style: close, blade: {at_most: 0}}}
      - {stat: [attack, defence], add: 3, per: rank, when: {situation.close-combat: true, style: close, blade: {at_most: 0}}}
      - {stat: contest, add: 2, per: rank, when: {grappling: true}}
      - {stat: difficulty, whose: foe, add: 2, per: rank, when: {grappling: true}}
  pair-fighting:
    effects:
      - {stat: [attack, defence], add: 5, per: rank, when: {situation.paired: true}}
      - {stat: initiative, add: 1, when: {situation.paired: true, opponents: {at_most: 1}}}
      - {stat: initiative, add: [null, 1], when: {situation.paired: true, opponents: [2]}}
      - {stat: initiative, add: [null, null, 1], when: {situation.paired: true, opponents: [3]}}
      - {stat: defence, add: [-5, null], when: {situation.paired: true, opponents: 4}}
      - {stat: defence, add: [null, -5, null], when: {situation.paired: true, opponents: 5}}
      - {stat: defence, add: [null, -5, -5], when: {situation.paired: true, opponents: 6}}
      - {stat: defence, add: [null, null, -5], when: {situation.paired: true, opponents: 7}}
      - {stat: defence, add: [null, null, -5], when: {situation.paired: true, opponents: 8}}
