# Fighting in formation. Rule data: CC BY-NC-SA 4.0, see NOTICE.
formations:
  least: 3
  most: 20
  member_hp: 28
  skill: formation_fighting
  leader_feats: [formation-commander, archer-commander, cavalry-captain, air-cavalry-captain]
  leads:
    formation-commander: {situation.mounted: false, shooting: false}
    archer-commander: {shooting: true}
    cavalry-captain: {situation.mounted: true, situation.flying-mount: false}
    air-cavalry-captain: {situation.mounted: true, situation.flying-mount: true}
  attack_feat: attack-formation
  defence_feat: defence-formation
  levels_a_rank: 2
  tactics: {offensive: 3, defensive: 4, charge: 1, tire: 1, full-defence: 1}
  barred: [tire, seize-initiative, wait, restrained]

skills:
  formation_fighting: {name: {hu: Alakzatharc, en: Formation fighting}, physical: true}
  influence: {name: {hu: Befolyásolás, en: Influence}}

feats:
  formation-commander:
    name: {hu: "Vezető: Alakzatparancsnok", en: Formation commander}
    ranks: 2
    needs: {1: {skill.formation_fighting: 6, skill.influence: 3}, 2: {skill.formation_fighting: 9}}
    note: &leads {hu: Fokonként 2-vel növeli az alakzat támadó- és védekezőszintjét., en: Each rank adds 2 to the attack and defence levels of their formation.}
  archer-commander:
    name: {hu: "Vezető: Íjászparancsnok", en: Archer commander}
    ranks: 2
    needs: {1: {skill.archery|crossbows: 6}, 2: {skill.archery|crossbows: 9}}
    note: *leads
  cavalry-captain:
    name: {hu: "Vezető: Lovaskapitány", en: Cavalry captain}
    ranks: 2
    needs: {1: {skill.riding: 6, skill.influence: 3}, 2: {skill.riding: 9}}
    note: *leads
  air-cavalry-captain:
    name: {hu: "Vezető: Léglovaskapitány", en: Air cavalry captain}
    ranks: 2
    needs: {1: {skill.air_riding: 6, skill.influence: 3}, 2: {skill.air_riding: 9}}
    note: *leads
  attack-formation:
    name: {hu: "Alakzat: támadó", en: Attack formation}
    aliases: [Támadó-alakzat]
    ranks: 2
    needs: {1: {best_style: 6}, 2: {best_style: 9}}
    note: {hu: A tagok legkisebb foka fokonként 2-vel növeli a támadószintet., en: The members' lowest rank adds 2 to the attack level for each rank.}
  defence-formation:
    name: {hu: "Alakzat: védekező", en: Defence formation}
    aliases: [Védekező-alakzat]
    ranks: 2
    needs: {1: {best_style: 6}, 2: {best_style: 9}}
    note: {hu: A tagok legkisebb foka fokonként 2-vel növeli a védekezőszintet., en: The members' lowest rank adds 2 to the defence level for each rank.}

general:
  formation:
    name: {hu: Alakzat, en: Formation}
    effects:
      - {flag: [painless, no_faint, no_stun, no_manoeuvre], when: {members: 1}}
      - {stat: [attack, aim], add: 1, per: formation_attack, when: &formed {members: 3}}
      - {stat: defence, add: 1, per: formation_defence, when: *formed}
      - {stat: defence, add: 1, per: members, when: {members: {at_least: 3, at_most: 10}}}
      - {stat: defence, add: 10, when: {members: 11}}
      - {stat: place, add: 1, when: *formed}
      - {flag: fixed_wear, when: *formed}
      # Against one fighter.
      - {stat: [wear_relief, loss_relief], add: 2, when: *formed, unless: &rival {foe.members: 3}}
      - {stat: [wear_relief, loss_relief], add: 1, when: {members: 3, tactic.full-defence: true}, unless: *rival}
      - {stat: wear, add: 3, when: *formed, unless: *rival}
      - {stat: wear, add: 1, when: {members: 3, wear_edge: 1}, unless: *rival}
      - {stat: wear, add: 1, when: {members: 5}, unless: *rival}
      # Against another formation.
      - {stat: wear, add: 2, when: {members: 3, foe.members: 3}}
      - {stat: wear, add: 0.33334, per: outnumbering, when: {foe.members: 3, outnumbering: {at_least: 3, at_most: 17}}}
      - {stat: tiring, add: 1, per: wear, when: {members: 3, tactic.tire: true, edge: 0, shooting: false, free: false}}
      - {stat: tiring, add: -1, when: {members: 3, tactic.tire: true, edge: 1, shooting: false, free: false}}
