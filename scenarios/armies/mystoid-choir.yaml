# Psychics behind a screen. Their powers are rolled afresh for each battle.
name: Mystoid Choir
faction: insectoid
points: 150
squads:
  - models: [{ unit: elder, gear: [psy-focus, ward-amulet] }]
  - models: [{ unit: acolyte, gear: [ward-amulet] }]
  - models: [{ unit: acolyte }]
  - name: Attendants
    models: [{ unit: drone, count: 5, gear: [pulse-gun] }]
  - name: Temple Guard
    models:
      - { unit: alien-thrall, count: 2, gear: [pulse-gun] }
      - { unit: warrior, gear: [power-blade] }
