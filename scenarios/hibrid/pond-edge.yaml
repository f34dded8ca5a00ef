name: Pond Edge
ruleset: hibrid
table: { width: 3.6, depth: 3 }
terrain:
  - { kind: water, x: 0, y: 1, width: 1.2, depth: 1 }
  - { kind: rock, x: 2, y: 1.2, width: 0.3, depth: 0.3 }
  - { kind: log, x: 2.5, y: 1.8, width: 0.8, depth: 0.1 }
  - { kind: stump, x: 1.4, y: 1.9, width: 0.3, depth: 0.3 }
sides:
  - army: { name: Ants, members: [{ species: Ant, count: 3, str: 2 }, { species: Mantis, lurks: true }] }
  - army:
      { name: Beetles, members: [{ species: Beetle, count: 3, str: 2 }, { species: Spider, lurks: true }] }
