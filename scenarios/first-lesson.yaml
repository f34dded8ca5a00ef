name: First Lesson
briefing: >-
  A survey team has stumbled on a nest's scouts. Two squads a side and a little cover: learn to move, shoot
  and strike. Is it better to stand behind a wall, or to run at one?
table: { width: 36, depth: 36 }
turns: 8
terrain:
  - { kind: building, name: Survey Hut, x: 15.5, y: 16, width: 5, depth: 4, height: 2 }
  - { kind: wall, x: 6, y: 23, width: 6, depth: 0.5 }
  - { kind: wall, x: 24, y: 12.5, width: 6, depth: 0.5 }
  - { kind: rubble, x: 9, y: 11, width: 6, depth: 3 }
  - { kind: rubble, x: 25, y: 23, width: 4, depth: 3 }
sides:
  - army: scout-clutch
  - army: survey-team
