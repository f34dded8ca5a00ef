name: Pond Edge
ruleset: hibrid
briefing: >-
  A child has dropped half a plum on the bank, and every bug within ten metres knows it. Four friends from the
  reed bed mean to have it. So does a gang from the long grass, and one of those green stalks is not a stalk.
table: { width: 3.6, depth: 3 }
terrain:
  - { kind: water, name: The Pond, x: 0, y: 0.7, width: 0.8, depth: 1.7 }
  - { kind: water, name: Shallows, x: 0.8, y: 1.1, width: 0.35, depth: 0.8 }
  - { kind: plants, name: Reed Bed, x: 0.2, y: 0.1, width: 1.1, depth: 0.55 }
  - { kind: plants, name: Long Grass, x: 1.5, y: 2.3, width: 1.6, depth: 0.6 }
  - { kind: earth, name: Fallen Plum, x: 1.7, y: 1.3, width: 0.4, depth: 0.4 }
  - { kind: rock, name: Pebble, x: 2.5, y: 1.1, width: 0.3, depth: 0.25, height: 0.15 }
  - { kind: rock, name: Flint, x: 1.2, y: 2.05, width: 0.2, depth: 0.2, height: 0.15 }
  - { kind: log, name: Twig, x: 2.5, y: 1.85, width: 0.8, depth: 0.08, height: 0.05 }
  - { kind: stump, name: Mooring Post, x: 3.1, y: 0.6, width: 0.3, depth: 0.3 }
sides:
  - army: reed-bed-four
    zone: { x: 0.9, y: 0, width: 2, depth: 0.55 }
  - army: bank-raiders
    zone: { x: 1.4, y: 2.3, width: 1.7, depth: 0.7 }
