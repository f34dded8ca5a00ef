name: Long, Hard Winter
ruleset: buggz
briefing: >-
  The ants have laid in food for an early winter and taken in a few outsiders, who earn their keep at the door of the
  store. Flies come first, with roaches on their heels. After a night’s sleep there is trouble from within: ants who
  never wanted guests, and whom a loyal ant can hardly bring itself to fight.
table: { width: 28, depth: 22 }
turns: 100
terrain:
  - { kind: shelter, name: The food store, x: 9, y: 0, width: 10, depth: 5 }
  - { kind: earth, name: The nest mound, x: 6, y: 5, width: 16, depth: 5 }
  - { kind: rock, name: Nest wall, x: 0, y: 7, width: 9, depth: 2, height: 2 }
  - { kind: rock, name: Nest wall, x: 19, y: 7, width: 9, depth: 2, height: 2 }
  - { kind: water, name: Meltwater, x: 0, y: 13, width: 6, depth: 5 }
  - { kind: plants, name: Frosted moss, x: 22, y: 12, width: 6, depth: 6 }
sides:
  - army: hedge-friends
    zone: { x: 9, y: 2, width: 10, depth: 5 }
  - army:
      name: The Raiders
      waves:
        - { name: Flies smell the store }
        - { name: Roaches come through the snow }
        - { name: Ants who want the guests gone, rest: true }
      members:
        - { species: fly, count: 2, flees: 10 }
        - { species: cockroach, count: 2, wave: 2, flees: 10 }
        - { species: ant, count: 2, wave: 3, flees: 10 }
    zone: { x: 8, y: 16, width: 12, depth: 6 }
