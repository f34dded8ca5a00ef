name: Lily Pad Crossing
ruleset: hibrid
briefing: >-
  The only dry way over the neck of the pond is a raft of lily pads, and those who live on the water take a toll
  of all who walk it. They can come from any side. Whoever cannot swim, leap or fly must keep to the leaves.
table: { width: 3.6, depth: 3.2 }
terrain:
  - { kind: water, name: West Pool, x: 0, y: 0.8, width: 1.3, depth: 1.6 }
  - { kind: water, name: East Pool, x: 2.3, y: 0.8, width: 1.3, depth: 1.6 }
  - { kind: water, name: Inlet, x: 1.3, y: 1.05, width: 0.4, depth: 0.3 }
  - { kind: water, name: Channel, x: 1.9, y: 1.85, width: 0.4, depth: 0.3 }
  - { kind: plants, name: Lily Pads, x: 1.3, y: 1.35, width: 1, depth: 0.5 }
  - { kind: earth, name: Mud Bank, x: 0.6, y: 2.4, width: 2.4, depth: 0.4 }
  - { kind: plants, name: Rushes, x: 2.6, y: 0.2, width: 0.9, depth: 0.6 }
  - { kind: log, name: Driftwood, x: 0.3, y: 0.55, width: 0.7, depth: 0.1, height: 0.06 }
  - { kind: rock, name: Basking Stone, x: 3.05, y: 2.6, width: 0.35, depth: 0.3, height: 0.15 }
sides:
  - army: reed-bed-four
    zone: { x: 1.1, y: 0, width: 1.4, depth: 0.5 }
  - army: pond-skimmers
    zone: { x: 0.3, y: 2.4, width: 1.3, depth: 0.25 }
