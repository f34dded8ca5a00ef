name: Skirmish
briefing: A patrol meets a brood.
table: { width: 36, depth: 30 }
turns: 5
limits: false
terrain:
  - { kind: building, name: Shed, x: 3, y: 13, width: 4, depth: 4, height: 2 }
  - { kind: wall, x: 20, y: 19, width: 5, depth: 0.5 }
sides:
  - army:
      name: Brood
      faction: insectoid
      squads:
        - { name: First Clutch, models: [{ unit: drone, count: 4, gear: [pulse-gun] }] }
        - { name: Second Clutch, models: [{ unit: drone, count: 3, gear: [pulse-gun] }] }
        - models: [{ unit: mandroid, hidden: true }]
  - army:
      name: Patrol
      faction: human
      squads:
        - { name: Rifles, models: [{ unit: trooper, count: 4, gear: [blaster] }] }
        - { name: Rearguard, models: [{ unit: trooper, count: 3, gear: [blaster] }] }
