ruleset: buggz
name: The Storm Strays
members:
  - {
      name: Flint,
      species: ant,
      brains: 6,
      braun: 13,
      armor: 13,
      reflex: 14,
      extra: 1,
      skills: [pincers, melee, scrounge-food, subdue-anger],
    }
  - {
      name: Teasel,
      species: beetle,
      brains: 4,
      braun: 16,
      armor: 19,
      reflex: 5,
      extra: 1,
      skills: [ram, swim, dig, strength-feat],
    }
  - {
      name: Sedge,
      species: water-strider,
      brains: 14,
      braun: 4,
      armor: 5,
      reflex: 14,
      manna: 10,
      extra: 3,
      skills: [water-walk, mount, magic-use],
      spells: [magic-strike, water-walk, plant-meld],
    }
  - {
      name: Vetch,
      species: grasshopper,
      brains: 8,
      braun: 12,
      armor: 12,
      reflex: 16,
      extra: 2,
      weapon: needle,
      skills: [kick, melee, intimidate, scrounge-food, dig],
    }
