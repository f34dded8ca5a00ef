# A gun line that wants the battle over before the enemy is in range.
name: Long Watch
faction: human
points: 150
squads:
  - name: Rifle Squad
    models:
      - { unit: officer, gear: [laser-rifle] }
      - { unit: trooper, count: 2, gear: [laser-rifle] }
  - name: Heavy Squad
    models:
      - { unit: trooper, gear: [heavy-laser] }
      - { unit: trooper, gear: [blaster] }
      - { unit: trooper, gear: [rocket-launcher] }
vehicles:
  - { name: Picket Gun, chassis: tripod, crew: [{ unit: trooper }], gear: [laser-cannon] }
