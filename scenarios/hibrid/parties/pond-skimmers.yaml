ruleset: hibrid
name: Pond Skimmers
members:
  - name: Old Snap
    species: Diving Beetle
    sense: sonic
    attributes: { str: 4, rsil: 4, rflx: 2 }
    powers: { swim: 2, armor: 2, sting: 1, acid: 2 }
  - { species: water-strider, count: 3 }
  - { species: dragonfly }
  - { species: mosquito, count: 2 }
