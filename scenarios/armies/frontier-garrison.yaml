# Steady infantry, with rifles behind and blasters in front.
name: Frontier Garrison
faction: human
points: 150
squads:
  - name: Command Squad
    models:
      - { unit: officer, gear: [blaster, power-blade] }
      - { unit: trooper, count: 4, gear: [blaster] }
  - name: Rifle Squad
    models:
      - { unit: trooper, count: 3, gear: [laser-rifle] }
      - { unit: trooper, gear: [blaster] }
  - name: Assault Squad
    models:
      - { unit: trooper, count: 2, gear: [grenade] }
      - { unit: trooper, count: 2, gear: [laser-pistol, body-armor] }
