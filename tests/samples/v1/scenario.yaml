name: Mill Raid
briefing: The brood wants the mill.
table: { width: 24, depth: 20 }
turns: 3
limits: false
terrain:
  - { kind: building, name: Mill, owner: 1, sp: 30, x: 10, y: 12, width: 3, depth: 2, height: 2 }
  - { kind: wall, x: 3, y: 10, width: 4, depth: 0.5, height: 1 }
objective: { kind: raze, side: 0, building: Mill }
catalogue: { units: { trooper: { hp: 4 } } }
rulings: { armor-per-beam: true }
sides:
  - army:
      name: Brood
      faction: insectoid
      squads:
        - { name: Clutch, models: [{ unit: drone, count: 2, gear: [pulse-gun] }] }
        - models: [{ unit: elder, powers: [black-flagg], at: [18, 4] }]
        - models: [{ unit: mandroid, hidden: true }]
    zone: { x: 0, y: 0, width: 24, depth: 5 }
  - army:
      name: Millers
      faction: human
      squads:
        - { name: Rifles, models: [{ unit: trooper, count: 3, gear: [blaster] }] }
      vehicles:
        - { chassis: platform, crew: [{ unit: trooper }], gear: [missile] }
    zone: { x: 0, y: 15, width: 24, depth: 5 }
