name: Owsla Trial
ruleset: bunnies
briefing: >-
  Three Mavericks have come down from the gorse to take the best grazing, and the patrol is sent to turn them back.
  It is rabbit against rabbit, so the Empath can only heal.
table: { width: 22, depth: 20 }
terrain:
  - { kind: plants, name: Dandelions, x: 7, y: 7, width: 8, depth: 6 }
  - { kind: shelter, name: Bolt-hole, x: 0.5, y: 9.2, width: 1.6, depth: 1.6 }
  - { kind: shelter, name: Bolt-hole, x: 19.9, y: 9.2, width: 1.6, depth: 1.6 }
  - { kind: rock, name: Flint, x: 2.5, y: 14.5, width: 1.8, depth: 1.5, height: 1.2 }
  - { kind: rock, name: Flint, x: 17.7, y: 4, width: 1.8, depth: 1.5, height: 1.2 }
  - { kind: earth, name: Scrape, x: 2, y: 2, width: 4, depth: 3 }
  - { kind: earth, name: Scrape, x: 16, y: 15, width: 4, depth: 3 }
sides:
  - army: bramble-patrol
    zone: { x: 7, y: 2, width: 8, depth: 4 }
  - army: gorse-mavericks
    zone: { x: 7, y: 14, width: 8, depth: 4 }
