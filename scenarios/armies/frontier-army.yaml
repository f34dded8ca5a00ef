# Everything that the colonies can field: infantry, a psykik, armour, air cover and missiles.
name: Frontier Army
faction: human
points: 400
squads:
  - name: Command Squad
    models:
      - { unit: officer, hero: commander, gear: [blaster, power-blade] }
      - { unit: trooper, count: 4, gear: [blaster] }
      - { unit: medik, gear: [medikit] }
  - name: Fire Support
    models:
      - { unit: trooper, count: 2, gear: [laser-rifle] }
      - { unit: trooper, gear: [heavy-laser, targeter] }
      - { unit: mechanik, gear: [blaster] }
  - name: Assault Squad
    models:
      - { unit: trooper, hero: gunslinger, gear: [laser-pistol, grenade] }
      - { unit: trooper, count: 3, gear: [power-blade, body-armor] }
  - models: [{ unit: psykik, gear: [psy-focus, ward-amulet, power-blade] }]
vehicles:
  - name: Bulldog
    chassis: medium
    drive: large-wheels
    crew: [{ unit: trooper }]
    gear: [laser-cannon, repair-bay]
  - { name: Kestrel, chassis: light-flyer, crew: [{ unit: trooper }], gear: [smart-bomb] }
  - name: Launcher
    chassis: platform
    crew: [{ unit: trooper }]
    gear: [{ weapon: missile, with: [targeting-device] }]
