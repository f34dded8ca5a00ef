name: Convoy
briefing: >-
  Three trucks and a gun truck must cross the length of Cutter's Gorge, and the Bugs are waiting in it.
  Get 35% of the convoy's points out at the far end. Drive round them, or through them?
table: { width: 60, depth: 30 }
turns: 7
terrain:
  - { kind: rock, x: 14, y: 0, width: 10, depth: 6, height: 5 }
  - { kind: rock, x: 18, y: 23, width: 9, depth: 7, height: 5 }
  - { kind: rock, x: 27, y: 12, width: 4, depth: 5, height: 4 }
  - { kind: rock, x: 36, y: 0, width: 8, depth: 7, height: 5 }
  - { kind: rock, x: 40, y: 22, width: 7, depth: 8, height: 5 }
  - { kind: wall, x: 42, y: 12, width: 0.5, depth: 5 }
  - { kind: rubble, x: 33, y: 18, width: 4, depth: 4 }
  - { kind: rubble, x: 47, y: 7, width: 3, depth: 4 }
objective: { kind: breakthrough, side: 0, zone: { x: 53, y: 0, width: 7, depth: 30 }, share: 35% }
sides:
  - zone: { x: 0, y: 0, width: 8, depth: 30 }
    army:
      name: Relief Convoy
      faction: human
      vehicles:
        - {
            name: Gun Truck,
            chassis: light,
            drive: small-wheels,
            crew: [{ unit: trooper }],
            gear: [laser-cannon],
          }
        - { name: Supply Truck, chassis: light, drive: small-wheels, crew: [{ unit: trooper }] }
        - { name: Supply Truck, chassis: light, drive: small-wheels, crew: [{ unit: trooper }] }
        - {
            name: Ambulance,
            chassis: light,
            drive: small-wheels,
            crew: [{ unit: trooper }],
            gear: [repair-bay],
          }
  - zone: { x: 32, y: 0, width: 20, depth: 30 }
    army:
      name: Gorge Lurkers
      faction: insectoid
      squads:
        - name: Spitters
          models: [{ unit: drone, count: 4, gear: [pulse-gun] }]
        - name: Sentries
          models: [{ unit: warrior, count: 3, gear: [pulse-gun] }]
        - models: [{ unit: mandroid, hidden: true }]
      vehicles:
        - {
            name: Snatcher,
            chassis: light,
            drive: small-legs,
            crew: [{ unit: drone }],
            gear: [power-pincers],
          }
