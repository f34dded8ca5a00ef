name: Iron and Chitin
briefing: >-
  Two flying columns meet on the salt flats, with room to get up speed. Wheels against legs, bombs against
  wings: when is a vehicle worth more as a battering ram than as a gun?
table: { width: 60, depth: 63 }
turns: 10
terrain:
  - { kind: rock, x: 12, y: 21, width: 5, depth: 3, height: 3 }
  - { kind: rock, x: 43, y: 38, width: 5, depth: 3, height: 3 }
  - { kind: rock, x: 37, y: 22, width: 3, depth: 3, height: 2 }
  - { kind: rock, x: 20, y: 37, width: 3, depth: 3, height: 2 }
  - { kind: building, name: Pump Station, x: 27.5, y: 29, width: 5, depth: 4, height: 3 }
  - { kind: wall, name: Pipeline, x: 8, y: 30.75, width: 9, depth: 0.5 }
  - { kind: wall, name: Pipeline, x: 43, y: 30.75, width: 9, depth: 0.5 }
  - { kind: rubble, x: 25, y: 19, width: 4, depth: 3 }
  - { kind: rubble, x: 31, y: 40, width: 4, depth: 3 }
sides:
  - army: chitin-column
  - army: armored-patrol
