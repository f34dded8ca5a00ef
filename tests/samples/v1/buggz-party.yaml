ruleset: buggz
name: The Hedge Friends
members:
  - {
      name: Burr,
      species: ant,
      brains: 7,
      braun: 12,
      armor: 12,
      reflex: 15,
      extra: 2,
      weapon: needle,
      skills: [pincers, melee, dig, scrounge-food, subdue-anger],
    }
  - {
      name: Acorn,
      species: rhino-beetle,
      brains: 3,
      braun: 15,
      armor: 18,
      reflex: 5,
      extra: 2,
      skills: [ram, horn, swim, mount, strength-feat],
    }
  - {
      name: Sorrel,
      species: praying-mantis,
      brains: 12,
      braun: 11,
      armor: 8,
      reflex: 9,
      manna: 15,
      extra: 4,
      skills: [hands, intimidate, magic-use],
      spells: [magic-strike, magical-exoskeleton, heal, detox],
    }
  - {
      name: Pip,
      species: fly,
      brains: 8,
      braun: 11,
      armor: 4,
      reflex: 17,
      extra: 1,
      weapon: needle,
      skills: [reflexive-intuition, melee, sticky-feet, scrounge-food],
    }
