name: Dream Big Dreams
ruleset: buggz
briefing: >-
  Small, quick, black things have stolen the Dreamer’s child to feed their queen’s brood. There are three of them for
  each rescuer: some in the tunnel, and the rest with the queen in the nursery. They bolt when hurt, but she will not.
  The child lives if the party wins.
table: { width: 24, depth: 22 }
turns: 100
terrain:
  - { kind: earth, name: The chamber, x: 0, y: 10, width: 24, depth: 12 }
  - { kind: shelter, name: The nursery, x: 7, y: 17, width: 10, depth: 5 }
  - { kind: earth, name: The tunnel, x: 7, y: 0, width: 10, depth: 10 }
  - { kind: rock, name: Tunnel wall, x: 0, y: 0, width: 7, depth: 10, height: 2 }
  - { kind: rock, name: Tunnel wall, x: 17, y: 0, width: 7, depth: 10, height: 2 }
  - { kind: water, name: Seep, x: 0, y: 14, width: 4, depth: 5 }
sides:
  - army: dream-seekers
    zone: { x: 7, y: 1, width: 10, depth: 5 }
  - army:
      name: The Nest
      waves:
        - { name: Sentries in the tunnel }
        - { name: The alarm is raised }
        - { name: The queen in her nursery }
      members:
        - {
            species: arachnid,
            count: 4,
            flees: 16,
            lurks: true,
            skills: [camouflage, scurry, sticky-feet, dig],
          }
        - { species: arachnid, count: 4, flees: 16, wave: 2, skills: [camouflage, scurry, sticky-feet, dig] }
        - { species: arachnid, count: 4, flees: 16, wave: 3, skills: [camouflage, scurry, sticky-feet, dig] }
        - {
            species: arachnid-queen,
            wave: 3,
            at: [12, 19],
            skills: [intimidate, strength-feat, dig, subdue-anger],
          }
    zone: { x: 5, y: 12, width: 14, depth: 6 }
