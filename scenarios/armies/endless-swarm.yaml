# More bodies than the enemy has shots.
name: Endless Swarm
faction: insectoid
points: 150
squads:
  - name: Spitters
    models: [{ unit: drone, count: 5, gear: [pulse-gun] }]
  - name: Lobbers
    models: [{ unit: drone, count: 5, gear: [grenade] }]
  - name: Skitterers
    models: [{ unit: drone, count: 6, gear: [pulse-pistol] }]
  - name: Thralls
    models: [{ unit: alien-thrall, count: 8, gear: [blade] }]
