name: Duel of Minds
briefing: >-
  Two choirs of psychics meet among standing stones, and neither knows what the other has rolled until the
  day. Cast first and risk a Negate, or hold yours back to answer?
table: { width: 36, depth: 36 }
turns: 10
terrain:
  - { kind: rock, name: Altar, x: 17, y: 17, width: 2, depth: 2, height: 1 }
  - { kind: rock, name: Stone, x: 17, y: 9, width: 2, depth: 1.5, height: 4 }
  - { kind: rock, name: Stone, x: 17, y: 25.5, width: 2, depth: 1.5, height: 4 }
  - { kind: rock, name: Stone, x: 10, y: 13, width: 1.5, depth: 2, height: 4 }
  - { kind: rock, name: Stone, x: 24.5, y: 13, width: 1.5, depth: 2, height: 4 }
  - { kind: rock, name: Stone, x: 10, y: 21, width: 1.5, depth: 2, height: 4 }
  - { kind: rock, name: Stone, x: 24.5, y: 21, width: 1.5, depth: 2, height: 4 }
  - { kind: rubble, x: 3, y: 16, width: 4, depth: 4 }
  - { kind: rubble, x: 29, y: 16, width: 4, depth: 4 }
sides:
  - army: mystoid-choir
  - army: psykik-corps
