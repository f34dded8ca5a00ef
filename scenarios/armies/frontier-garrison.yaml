name: Frontier Garrison
faction: human
points: 150
squads:
  - name: Command Squad
    models:
      - { unit: officer, gear: [laser-pistol, power-blade, body-armor] }
      - { unit: trooper, count: 4, gear: [blaster, blade] }
  - name: Rifle Squad
    models:
      - { unit: trooper, count: 3, gear: [laser-rifle] }
      - { unit: trooper, gear: [heavy-laser, targeter] }
  - name: Assault Squad
    models:
      - { unit: trooper, count: 3, gear: [blaster, grenade] }
      - { unit: trooper, gear: [laser-pistol, power-blade, body-armor] }
