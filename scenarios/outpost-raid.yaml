name: Outpost Raid
briefing: >-
  The outpost's transmitter will call down the fleet at dawn. The swarm has eight turns to tear it down,
  and the garrison need only last. Shoot the defenders first, or spend every shot on the walls?
table: { width: 48, depth: 48 }
turns: 8
terrain:
  - { kind: building, name: Outpost, owner: 1, sp: 37, x: 21, y: 36, width: 6, depth: 4, height: 3 }
  - { kind: building, name: Barracks, x: 8, y: 37, width: 6, depth: 3, height: 2 }
  - { kind: building, name: Motor Pool, x: 35, y: 37, width: 5, depth: 4, height: 2 }
  - { kind: wall, x: 13, y: 31, width: 8, depth: 0.5 }
  - { kind: wall, x: 27, y: 31, width: 8, depth: 0.5 }
  - { kind: rock, x: 9, y: 17, width: 5, depth: 3, height: 3 }
  - { kind: rock, x: 22, y: 14, width: 4, depth: 3, height: 3 }
  - { kind: rock, x: 35, y: 19, width: 4, depth: 3, height: 3 }
  - { kind: rubble, x: 16, y: 22, width: 5, depth: 3 }
  - { kind: rubble, x: 28, y: 23, width: 5, depth: 3 }
objective: { kind: raze, side: 0, building: Outpost }
sides:
  - army: endless-swarm
  - army: long-watch
    zone: { x: 6, y: 32, width: 36, depth: 14 }
