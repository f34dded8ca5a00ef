name: First Contact
briefing: >-
  The relay at Tanner's Reach went silent at dawn. A garrison patrol has come to learn why, and a brood is
  coming the other way. Destroy the enemy or hold the middle of the settlement, and beware of any survivor
  who waves from the ruins.
table: { width: 48, depth: 36 }
turns: 12
terrain:
  - { kind: building, name: Relay Station, x: 21, y: 16, width: 6, depth: 4, height: 3 }
  - { kind: building, name: Pump House, x: 7, y: 21, width: 5, depth: 4, height: 2 }
  - { kind: building, name: Store, x: 36, y: 11, width: 5, depth: 4, height: 2 }
  - { kind: wall, x: 16, y: 25, width: 6, depth: 0.5 }
  - { kind: wall, x: 29, y: 24, width: 5, depth: 0.5 }
  - { kind: wall, x: 26, y: 10.5, width: 6, depth: 0.5 }
  - { kind: wall, x: 14, y: 11.5, width: 5, depth: 0.5 }
  - { kind: rock, x: 4, y: 10, width: 4, depth: 3, height: 3 }
  - { kind: rock, x: 40, y: 23, width: 4, depth: 3, height: 3 }
  - { kind: rock, x: 14.5, y: 17, width: 2, depth: 2, height: 2 }
  - { kind: rock, x: 31.5, y: 17, width: 2, depth: 2, height: 2 }
  - { kind: rubble, x: 20.5, y: 8, width: 4, depth: 3 }
  - { kind: rubble, x: 23.5, y: 25, width: 4, depth: 3 }
  - { kind: rubble, x: 2, y: 16, width: 4, depth: 3 }
  - { kind: rubble, x: 42, y: 17, width: 4, depth: 3 }
sides:
  - army: brood-vanguard
  - army: frontier-garrison
