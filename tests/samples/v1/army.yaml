name: Old Guard
faction: human
points: 150
squads:
  - name: Veterans
    models:
      - { unit: trooper, count: 3, gear: [blaster, grenade] }
      - { unit: officer, hero: commander, gear: [blaster] }
vehicles:
  - chassis: platform
    crew: [{ unit: trooper }]
    gear: [{ weapon: laser-cannon, with: [weapon-link] }]
