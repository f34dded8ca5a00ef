# Armoured assault troops with power blades, covered by one squad of rifles.
name: Breacher Company
faction: human
points: 150
squads:
  - name: Hammer
    models:
      - { unit: officer, hero: champion, gear: [power-blade] }
      - { unit: trooper, count: 4, gear: [power-blade, body-armor] }
  - name: Anvil
    models: [{ unit: trooper, count: 5, gear: [power-blade, body-armor] }]
  - name: Covering Squad
    models:
      - { unit: trooper, count: 4, gear: [laser-rifle] }
