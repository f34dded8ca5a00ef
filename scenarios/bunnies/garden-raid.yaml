name: Garden Raid
ruleset: bunnies
briefing: >-
  The raiders have their lettuces, and only the length of the garden lies between them and the hole under the fence.
  The gardener's terrier has seen them, and the cat is somewhere in the beans. Everyone must get home.
table: { width: 18, depth: 28 }
terrain:
  - { kind: shelter, name: Hole under the fence, x: 8, y: 0.2, width: 2, depth: 1.4 }
  - { kind: log, name: Fence, x: 0, y: 0, width: 7.4, depth: 0.5, height: 1.5 }
  - { kind: log, name: Fence, x: 10.6, y: 0, width: 7.4, depth: 0.5, height: 1.5 }
  - { kind: plants, name: Beans, x: 4, y: 6, width: 10, depth: 4 }
  - { kind: earth, name: Seed bed, x: 2, y: 13, width: 10, depth: 5 }
  - { kind: plants, name: Lettuces, x: 3, y: 22, width: 12, depth: 5 }
  - { kind: water, name: Lily pond, x: 14, y: 14, width: 4, depth: 4 }
  - { kind: stump, name: Water butt, x: 0.5, y: 19, width: 1.6, depth: 1.6 }
sides:
  - army: lettuce-raiders
    zone: { x: 3, y: 22, width: 8, depth: 2 }
  - army:
      name: The Garden Watch
      aim: hunt
      members:
        - { name: Terrier, species: small-dog, at: [16.5, 25] }
        - { name: Tabby, species: farm-cat, lurks: true }
    zone: { x: 6, y: 6, width: 6, depth: 4 }
