# A little of everything: pulse guns, a giant and two walking bombs.
name: Brood Vanguard
faction: insectoid
points: 150
squads:
  - name: First Clutch
    models:
      - { unit: drone, count: 5, gear: [pulse-gun] }
      - { unit: techoid }
      - { unit: juicer }
  - name: Royal Guard
    models:
      - { unit: monarch, gear: [pulse-gun] }
      - { unit: warrior, gear: [pulse-gun] }
      - { unit: drone, gear: [heavy-pulse-gun] }
  - models: [{ unit: biogiant }]
  - models: [{ unit: mandroid }]
  - models: [{ unit: mandroid, hidden: true }]
