name: ManDroid Ambush
briefing: >-
  The people of Dry Fork are still in the streets, tying their shoes and humming. Some of them are bombs.
  Hold the square when night falls. How far apart must a patrol walk, and who goes in first?
table: { width: 48, depth: 36 }
turns: 6
terrain:
  - { kind: building, name: Saloon, x: 11, y: 10, width: 6, depth: 4, height: 3 }
  - { kind: building, name: Bank, x: 31, y: 10, width: 5, depth: 4, height: 3 }
  - { kind: building, name: Chapel, x: 12, y: 22, width: 5, depth: 4, height: 4 }
  - { kind: building, name: Store, x: 31, y: 22, width: 6, depth: 4, height: 2 }
  - { kind: building, name: Water Tower, x: 23, y: 17, width: 2, depth: 2, height: 5 }
  - { kind: wall, x: 21, y: 11, width: 6, depth: 0.5 }
  - { kind: wall, x: 21, y: 24.5, width: 6, depth: 0.5 }
  - { kind: rubble, x: 4, y: 16, width: 4, depth: 4 }
  - { kind: rubble, x: 40, y: 16, width: 4, depth: 4 }
objective: { kind: hold, zone: { x: 18, y: 13, width: 12, depth: 10 } }
sides:
  - army: smiling-strangers
  - army: long-watch
