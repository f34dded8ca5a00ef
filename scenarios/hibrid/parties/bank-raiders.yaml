ruleset: hibrid
name: Bank Raiders
members:
  - { species: mantis }
  - { species: beetle }
  - { species: stink-bug }
  - { species: wasp, count: 2 }
  - { species: ant }
