# The whole hive at war: nearly every unit, power and machine that the Insectoids have.
name: Great Hive
faction: insectoid
points: 400
squads:
  - name: First Clutch
    models:
      - { unit: drone, count: 5, gear: [pulse-gun] }
      - { unit: techoid }
      - { unit: squaddroid, gear: [heavy-pulse-gun] }
      - { unit: juicer, gear: [juice-syringe] }
  - name: Royal Guard
    models:
      - { unit: monarch, hero: champion, gear: [power-blade] }
      - { unit: warrior, count: 3, gear: [power-blade] }
  - name: Thralls
    models: [{ unit: alien-thrall, count: 4, gear: [pulse-pistol] }]
  - models: [{ unit: elder, gear: [psy-focus, ward-amulet, blade] }]
  - models: [{ unit: biogiant }]
  - models: [{ unit: mandroid, hidden: true, count: 3 }]
vehicles:
  - name: Stag
    chassis: medium
    drive: large-legs
    crew: [{ unit: drone, count: 2 }]
    gear: [pulse-cannon, power-pincers]
  - { name: Dragonfly, chassis: light-flyer, crew: [{ unit: drone }], gear: [razor-wings, bomb] }
  - { name: Thorn, chassis: tripod, crew: [{ unit: drone }], gear: [beam-cannon] }
