# Three psykiks and their minders. Their powers are rolled afresh for each battle.
name: Psykik Corps
faction: human
points: 150
squads:
  - models: [{ unit: psykik, gear: [psy-focus, ward-amulet] }]
  - models: [{ unit: psykik, gear: [power-blade] }]
  - models: [{ unit: psykik }]
  - name: Minders
    models: [{ unit: trooper, count: 3, gear: [blaster, blade] }]
  - name: Marksmen
    models: [{ unit: trooper, count: 3, gear: [laser-rifle] }]
