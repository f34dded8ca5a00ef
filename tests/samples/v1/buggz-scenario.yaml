name: The Garden Path
ruleset: buggz
briefing: >-
  Four friends meet a hunting party where the path runs between a puddle and the clover. One short fight on even
  ground, and a good place to try a new party.
table: { width: 26, depth: 22 }
terrain:
  - { kind: earth, name: The path, x: 10, y: 0, width: 6, depth: 22 }
  - { kind: water, name: Puddle, x: 0, y: 8, width: 5, depth: 6 }
  - { kind: plants, name: Clover, x: 18, y: 7, width: 8, depth: 8 }
  - { kind: rock, name: Pebble, x: 6, y: 6, width: 2, depth: 2, height: 1.5 }
  - { kind: rock, name: Pebble, x: 6, y: 14, width: 2, depth: 2, height: 1.5 }
sides:
  - army: hedge-friends
  - army:
      name: The Hunters
      members:
        - { species: spider }
        - { species: wasp, count: 2 }
        - { species: centipede }
