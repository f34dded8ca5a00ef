ruleset: buggz
name: The Tree Wardens
members:
  - {
      name: Gall,
      species: termite,
      brains: 9,
      braun: 4,
      armor: 11,
      reflex: 14,
      manna: 14,
      extra: 3,
      skills: [melee, magic-use],
      spells: [create-weapon, magical-exoskeleton, heal, magic-strike],
    }
  - {
      name: Tansy,
      species: bee,
      brains: 7,
      braun: 12,
      armor: 9,
      reflex: 13,
      manna: 4,
      extra: 1,
      skills: [stinger-use, melee, intimidate, strength-feat],
    }
  - {
      name: Loam,
      species: worm,
      brains: 16,
      braun: 12,
      armor: 4,
      reflex: 4,
      manna: 19,
      extra: 4,
      skills: [dig, magic-use],
      spells: [magic-strike, heal, earth-meld, flight-5, plant-growth],
    }
  - {
      name: Quill,
      species: centipede,
      brains: 7,
      braun: 15,
      armor: 5,
      reflex: 18,
      extra: 1,
      skills: [stinger-use, melee, mount, intimidate],
    }
