name: The Great Tree
ruleset: buggz
briefing: >-
  Termites driven from a burnt land are eating the Great Tree alive. The party, with a local termite whose heart is on
  both sides, must clear the roots and then face the swarm’s soldiers, with no rest between.
table: { width: 28, depth: 24 }
turns: 100
catalogue:
  species:
    soldier-termite:
      like: termite
      braun: 3d6
      manna: 0
      fly: 0
      size: 1.3
      skills: [pincers, dig, melee, intimidate, subdue-anger]
terrain:
  - { kind: stump, name: The Great Tree, x: 8, y: 20, width: 12, depth: 4, height: 6 }
  - { kind: log, name: Root, x: 6, y: 15, width: 1.5, depth: 9 }
  - { kind: log, name: Root, x: 20.5, y: 14, width: 1.5, depth: 10 }
  - { kind: earth, name: Wood dust, x: 8, y: 12, width: 12, depth: 8 }
  - { kind: plants, name: Ferns, x: 0, y: 4, width: 8, depth: 8 }
  - { kind: plants, name: Ferns, x: 21, y: 2, width: 7, depth: 7 }
sides:
  - army: tree-wardens
    zone: { x: 8, y: 1, width: 12, depth: 6 }
  - army:
      name: The Swarm
      waves:
        - { name: Workers at the roots }
        - { name: Soldiers from the trunk }
      members:
        - {
            species: termite,
            count: 3,
            flees: 12,
            skills: [melee, dig, magic-use],
            spells: [magic-strike, earth-meld],
          }
        - { species: soldier-termite, count: 2, wave: 2 }
    zone: { x: 8, y: 14, width: 12, depth: 6 }
