name: Hawk over the Stubble
ruleset: bunnies
briefing: >-
  The wheat is cut, and the patrol is caught in the open with a hawk overhead. It can be reached only by a stone, or
  in the moment after it strikes.
table: { width: 28, depth: 22 }
terrain:
  - { kind: earth, name: Stubble, x: 0, y: 4, width: 28, depth: 15 }
  - { kind: plants, name: Hedge bottom, x: 0, y: 0, width: 28, depth: 2.5 }
  - { kind: shelter, name: Old burrow, x: 4, y: 0.5, width: 1.6, depth: 1.6 }
  - { kind: stump, name: Straw bale, x: 20, y: 8, width: 2.4, depth: 1.5, height: 1.2 }
  - { kind: stump, name: Straw bale, x: 4, y: 14, width: 2.4, depth: 1.5, height: 1.2 }
  - { kind: water, name: Ditch, x: 0, y: 20.5, width: 12, depth: 1.5 }
sides:
  - army: bramble-patrol
    zone: { x: 10, y: 9, width: 8, depth: 4 }
  - army: { name: The Hawk, aim: hunt, members: [{ species: rough-leg-hawk }] }
    zone: { x: 22, y: 17, width: 5, depth: 4 }
