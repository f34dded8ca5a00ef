# Armour: a gun car and a bomber, with a mechanik to keep them going.
name: Armored Patrol
faction: human
points: 150
squads:
  - name: Escort
    models:
      - { unit: trooper, count: 3, gear: [blaster] }
      - { unit: mechanik, gear: [laser-pistol] }
vehicles:
  - { name: Gun Car, chassis: light, drive: small-wheels, crew: [{ unit: trooper }], gear: [laser-cannon] }
  - { name: Kestrel, chassis: light-flyer, crew: [{ unit: trooper }], gear: [smart-bomb] }
