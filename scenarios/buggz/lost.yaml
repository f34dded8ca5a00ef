name: Lost
ruleset: buggz
briefing: >-
  A storm has carried the party far from home, and the way back lies through someone else’s war. The meat-eaters have
  pickets at the brook, and a mantis waits in the reeds. A day further on, the plant-eaters take the strangers for
  spies, and there are ants among them.
table: { width: 30, depth: 24 }
turns: 100
terrain:
  - { kind: water, name: The brook, x: 0, y: 10, width: 17, depth: 3 }
  - { kind: water, name: The brook, x: 23, y: 10, width: 7, depth: 3 }
  - { kind: earth, name: The ford, x: 17, y: 8, width: 6, depth: 7 }
  - { kind: plants, name: Reeds, x: 2, y: 13, width: 12, depth: 4 }
  - { kind: plants, name: Cress, x: 3, y: 7, width: 8, depth: 3 }
  - { kind: rock, name: Boulder, x: 25, y: 15, width: 3, depth: 3 }
sides:
  - army: storm-strays
    zone: { x: 8, y: 1, width: 14, depth: 6 }
  - army:
      name: The Two Armies
      waves:
        - { name: The meat-eaters’ pickets }
        - { name: The plant-eaters’ patrol, rest: true }
      members:
        - { species: centipede }
        - { species: wasp }
        - { species: praying-mantis, lurks: true, at: [12, 15] }
        - { species: ant, wave: 2, flees: 10 }
        - { species: grasshopper, wave: 2, flees: 10 }
        - { species: bee, wave: 2, flees: 10 }
    zone: { x: 8, y: 17, width: 14, depth: 6 }
