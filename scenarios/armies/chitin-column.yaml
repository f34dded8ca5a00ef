# Armour: a gun on legs, a pair of pincers and a flyer with blades for wings.
name: Chitin Column
faction: insectoid
points: 150
squads:
  - name: Outriders
    models: [{ unit: drone, count: 3, gear: [blade] }]
vehicles:
  - {
      name: Stinger,
      chassis: light,
      drive: small-legs,
      crew: [{ unit: drone }],
      gear: [pulse-cannon, e-cimp],
    }
  - {
      name: Snatcher,
      chassis: light,
      drive: small-legs,
      crew: [{ unit: drone }],
      gear: [power-pincers, e-cimp],
    }
  - { name: Dragonfly, chassis: light-flyer, crew: [{ unit: drone }], gear: [razor-wings, bomb, e-cimp] }
