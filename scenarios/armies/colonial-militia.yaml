# Every settler who can hold a pistol, and a few who can throw.
name: Colonial Militia
faction: human
points: 150
squads:
  - name: Town Watch
    models:
      - { unit: officer, hero: gunslinger, gear: [blaster, blaster] }
      - { unit: trooper, count: 4, gear: [blaster] }
  - name: Miners
    models: [{ unit: trooper, count: 5, gear: [grenade] }]
  - name: Farmhands
    models:
      - { unit: trooper, count: 5, gear: [laser-pistol] }
