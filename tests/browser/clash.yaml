name: Clash
table: { width: 40, depth: 30 }
turns: 3
limits: false
terrain:
  - { kind: building, name: Shed, x: 4, y: 12, width: 4, depth: 4, height: 2 }
sides:
  - army:
      name: Brood
      faction: insectoid
      squads:
        - { name: Clutch, models: [{ unit: drone, count: 2, gear: [pulse-gun] }] }
        - { name: Scout, models: [{ unit: drone, gear: [pulse-gun], at: [26, 8] }] }
  - army:
      name: Patrol
      faction: human
      squads:
        - name: Rifles
          models:
            - { unit: trooper, gear: [blaster], at: [20, 22] }
            - { unit: trooper, gear: [blaster], at: [22, 22] }
