name: Total War
briefing: >-
  The hive and the colonies have each brought everything. Giants, droids, psychics, armour and aircraft meet
  in the streets of New Providence. With so much to do, what do you do first?
table: { width: 60, depth: 48 }
turns: 10
terrain:
  - { kind: building, name: Town Hall, x: 27, y: 21.5, width: 6, depth: 5, height: 4 }
  - { kind: building, name: Granary, x: 12, y: 14, width: 5, depth: 4, height: 3 }
  - { kind: building, name: Depot, x: 43, y: 30, width: 5, depth: 4, height: 3 }
  - { kind: building, name: School, x: 41, y: 13, width: 6, depth: 4, height: 2 }
  - { kind: building, name: Clinic, x: 13, y: 31, width: 6, depth: 4, height: 2 }
  - { kind: wall, x: 22, y: 15, width: 6, depth: 0.5 }
  - { kind: wall, x: 32, y: 32.5, width: 6, depth: 0.5 }
  - { kind: wall, x: 37, y: 21, width: 5, depth: 0.5 }
  - { kind: wall, x: 18, y: 26.5, width: 5, depth: 0.5 }
  - { kind: rock, x: 3, y: 22, width: 5, depth: 4, height: 3 }
  - { kind: rock, x: 52, y: 22, width: 5, depth: 4, height: 3 }
  - { kind: rubble, x: 32, y: 12, width: 4, depth: 3 }
  - { kind: rubble, x: 24, y: 33, width: 4, depth: 3 }
  - { kind: rubble, x: 11, y: 22, width: 4, depth: 3 }
  - { kind: rubble, x: 45, y: 23, width: 4, depth: 3 }
sides:
  - army: great-hive
  - army: frontier-army
