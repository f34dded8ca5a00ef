# Giants and blades: it has to get there first.
name: Reaping Host
faction: insectoid
points: 150
squads:
  - name: Left Scythe
    models:
      - { unit: drone, count: 5, gear: [power-blade] }
      - { unit: techoid, gear: [power-blade] }
  - name: Right Scythe
    models:
      - { unit: drone, count: 5, gear: [power-blade] }
      - { unit: techoid, gear: [power-blade] }
  - name: Gleaners
    models:
      - { unit: juicer, count: 2 }
      - { unit: alien-thrall, count: 4, gear: [power-blade] }
  - models: [{ unit: biogiant }]
  - models: [{ unit: biogiant }]
  - models: [{ unit: mandroid, hidden: true }]
