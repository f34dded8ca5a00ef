ruleset: hibrid
name: Red Colony
members:
  - name: The Red Queen
    species: Queen Ant
    sense: smell
    attributes: { str: 1, rsil: 4, will: 5 }
    powers: { pheromone: 1, pheromone-range: 1, call-swarm: 1 }
  - name: Soldier
    species: Fire Ant
    count: 2
    sense: smell
    attributes: { str: 3, rsil: 2, rflx: 2 }
    powers: { sting: 1, burn: 1, armor: 1 }
  - { name: Worker, species: ant, count: 3, lurks: true }
