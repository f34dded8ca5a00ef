# ManDroids lie in wait, and the Drones finish whoever the blasts leave standing.
name: Smiling Strangers
faction: insectoid
points: 150
squads:
  - name: Handlers
    models: [{ unit: drone, count: 5, gear: [pulse-gun] }]
  - name: Audience
    models: [{ unit: warrior, count: 3, gear: [pulse-gun] }]
  - name: Passers-by
    models: [{ unit: mandroid, count: 3 }]
  - models: [{ unit: mandroid, hidden: true, count: 3 }]
