name: Standoff
table: { width: 24, depth: 20 }
limits: false
catalogue:
  units: { drone: { move: 5 }, medik: { move: 0 } }
  gear: { pulse-gun: { range: 12 } }
terrain:
  - { kind: building, name: Shed, x: 16, y: 3, width: 3, depth: 3, height: 2 }
sides:
  - army:
      name: Brood
      faction: insectoid
      squads:
        - name: Clutch
          models:
            - { unit: drone, gear: [pulse-gun], at: [8, 4] }
            - { unit: drone, gear: [pulse-gun], at: [10, 4] }
  - army:
      name: Patrol
      faction: human
      squads:
        - name: Sentries
          models:
            - { unit: officer, at: [9, 14] }
            - { unit: trooper, at: [11, 14] }
        - models: [{ unit: medik, at: [23, 19] }]
