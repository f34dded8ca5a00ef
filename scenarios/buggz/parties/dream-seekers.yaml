ruleset: buggz
name: The Dream Seekers
members:
  - {
      name: Nettle,
      species: scorpion,
      brains: 7,
      braun: 18,
      armor: 11,
      reflex: 19,
      extra: 2,
      weapon: needle,
      skills: [tail-use, melee, intimidate, subdue-anger, strength-feat],
    }
  - {
      name: Husk,
      species: cockroach,
      brains: 8,
      braun: 15,
      armor: 21,
      reflex: 15,
      extra: 2,
      weapon: needle,
      skills: [melee, scurry, intimidate, dig, subdue-anger],
    }
  - {
      name: Bramble,
      species: ant,
      brains: 7,
      braun: 15,
      armor: 16,
      reflex: 19,
      extra: 1,
      skills: [pincers, dig, strength-feat, subdue-anger],
    }
  - {
      name: Mallow,
      species: moth,
      brains: 13,
      braun: 4,
      armor: 5,
      reflex: 9,
      manna: 21,
      extra: 4,
      weapon: lance,
      skills: [melee, magic-use],
      spells: [magic-strike, magical-exoskeleton, heal, earth-meld, subdue-anger],
    }
