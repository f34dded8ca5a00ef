name: Fox at Dusk
ruleset: bunnies
briefing: >-
  A fox has been taking kittens from the edge of the warren. Tonight the patrol waits for it in the clover, with the
  burrows at its back. The fox wants one rabbit, and will give up if it is badly hurt.
table: { width: 24, depth: 20 }
terrain:
  - { kind: earth, name: Warren bank, x: 3, y: 0, width: 18, depth: 3 }
  - { kind: shelter, name: Burrow, x: 5, y: 0.6, width: 1.6, depth: 1.6 }
  - { kind: shelter, name: Burrow, x: 17, y: 0.6, width: 1.6, depth: 1.6 }
  - { kind: plants, name: Clover, x: 7, y: 6, width: 10, depth: 5 }
  - { kind: plants, name: Bracken, x: 0, y: 16, width: 15, depth: 4 }
  - { kind: log, name: Fallen birch, x: 17, y: 14, width: 6, depth: 0.9, height: 0.6 }
  - { kind: stump, name: Birch stump, x: 20, y: 16.5, width: 1.8, depth: 1.8, height: 1.2 }
  - { kind: rock, name: Boundary stone, x: 2, y: 10, width: 2, depth: 1.6, height: 1.5 }
sides:
  - army: bramble-patrol
    zone: { x: 8, y: 6, width: 8, depth: 4 }
  - army: { name: The Fox, aim: hunt, members: [{ species: fox }] }
    zone: { x: 6, y: 16, width: 9, depth: 3 }
