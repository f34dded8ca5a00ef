name: Brood Vanguard
faction: insectoid
points: 150
squads:
  - name: First Clutch
    models:
      - { unit: drone, count: 5, gear: [pulse-gun] }
  - name: Royal Guard
    models:
      - { unit: monarch, gear: [pulse-pistol, power-blade] }
      - { unit: warrior, count: 4, gear: [pulse-pistol, blade] }
  - name: Second Clutch
    models:
      - { unit: drone, count: 3, gear: [pulse-pistol, blade] }
      - { unit: mandroid }
  - models: [{ unit: biogiant }]
  - models: [{ unit: mandroid, hidden: true }]
