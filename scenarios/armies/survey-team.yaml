# Two small squads: one at long range, one at short.
name: Survey Team
faction: human
points: 75
squads:
  - name: Guards
    models: [{ unit: trooper, count: 3, gear: [blaster] }]
  - name: Surveyors
    models: [{ unit: trooper, count: 3, gear: [laser-rifle] }]
