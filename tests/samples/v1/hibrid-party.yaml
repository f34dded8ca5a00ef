ruleset: hibrid
name: Reed Bed Four
members:
  - name: Tank
    species: Rhinoceros Beetle
    sense: smell
    attributes: { str: 5, rsil: 4, will: 1 }
    ranks: { kill: 5, eat: 4, poo: 3, resist: 2, mate: 1 }
    powers: { armor: 3, bite: 1, strength: 2, scurry: 1 }
    description: Walked out of the zoo, and has not stopped since.
    home: Under the boathouse step.
  - name: Zip
    species: Dragonfly
    sense: compound-eye
    attributes: { str: 3, rsil: 2, rflx: 3, perc: 2 }
    ranks: { kill: 5, mate: 4, eat: 3, resist: 2, poo: 1 }
    powers: { fly: 2, bite: 1, sting: 1, anaphylaxis: 2 }
    description: Something in the runoff gave her a sting.
    home: The tallest bulrush.
  - name: Fizz
    species: Bombardier Beetle
    sense: sonic
    attributes: { str: 3, rsil: 3, rflx: 2, intl: 1, perc: 1 }
    ranks: { kill: 5, poo: 4, eat: 3, resist: 2, mate: 1 }
    powers: { burn: 3, armor: 2, odor: 1, leap: 1 }
    description: Best not stood behind.
    home: A scorched acorn cup.
  - name: Mother Clover
    species: Leafcutter Ant
    sense: smell
    attributes: { str: 1, rsil: 3, will: 4, intl: 2 }
    ranks: { resist: 5, kill: 4, eat: 3, poo: 2, mate: 1 }
    powers: { pheromone: 1, call-swarm: 1, bite: 1, armor: 2 }
    description: Came in a pushchair, and is founding a nation.
    home: The roots of the willow.
