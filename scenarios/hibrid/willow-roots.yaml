name: Willow Roots
ruleset: hibrid
briefing: >-
  Red ants have moved in among the willow roots at the water’s edge, and the old tenants want them out. Workers
  wait in the leaf litter. Their queen never bites: she gives orders, raises the fallen and calls out the nest.
table: { width: 3.2, depth: 3.2 }
terrain:
  - { kind: water, name: The Pond, x: 2.6, y: 0, width: 0.6, depth: 2.2 }
  - { kind: stump, name: Willow, x: 0.1, y: 2.4, width: 0.7, depth: 0.7, height: 0.4 }
  - { kind: log, name: Long Root, x: 0.35, y: 1.2, width: 0.12, depth: 1.2, height: 0.08 }
  - { kind: log, name: Short Root, x: 0.9, y: 1.7, width: 0.6, depth: 0.1, height: 0.06 }
  - { kind: rock, name: Snail Shell, x: 1.9, y: 1.2, width: 0.2, depth: 0.2, height: 0.15 }
  - { kind: plants, name: Leaf Litter, x: 0.9, y: 2, width: 1.6, depth: 0.5 }
  - { kind: shelter, name: Nest, x: 1.3, y: 2.7, width: 0.6, depth: 0.4 }
sides:
  - army: reed-bed-four
    zone: { x: 0.6, y: 0, width: 1.8, depth: 0.5 }
  - army: red-colony
    zone: { x: 0.9, y: 2, width: 1.6, depth: 1.1 }
