# Two men who cannot move, each killed by one hit of the other's, which comes half the time.
name: Duel
turns: 1
limits: false
table: { width: 24, depth: 24 }
catalogue:
  units:
    trooper: { move: 0, hp: 4, armor: 0, cost: 6 }
  gear: { blaster: { range: 18, toHit: 6, damage: 4, cost: 2 } }
sides:
  - army:
      {
        name: Reds,
        faction: human,
        squads: [{ name: Red, models: [{ unit: trooper, gear: [blaster], at: [12, 8] }] }],
      }
  - army:
      {
        name: Blues,
        faction: human,
        squads: [{ name: Blue, models: [{ unit: trooper, gear: [blaster], at: [12, 16] }] }],
      }
