# Two small squads: one shoots, one strikes.
name: Scout Clutch
faction: insectoid
points: 75
squads:
  - name: Spitters
    models: [{ unit: drone, count: 4, gear: [pulse-gun] }]
  - name: Slashers
    models: [{ unit: warrior, count: 3, gear: [pulse-pistol, power-blade] }]
