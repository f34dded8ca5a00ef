name: The Foundry
briefing: >-
  Whoever holds the casting floor at the end holds the last working foundry on the frontier. The streets
  are short and the corners blind. Can giants and blades get in before the guns tell?
table: { width: 48, depth: 48 }
turns: 8
terrain:
  - { kind: building, name: Smelter, x: 10, y: 13, width: 8, depth: 5, height: 4 }
  - { kind: building, name: Mould Shop, x: 22, y: 12, width: 5, depth: 4, height: 3 }
  - { kind: building, name: Ore Shed, x: 31, y: 14, width: 7, depth: 4, height: 3 }
  - { kind: building, name: Rolling Mill, x: 30, y: 30, width: 8, depth: 5, height: 4 }
  - { kind: building, name: Office, x: 21, y: 32, width: 5, depth: 4, height: 3 }
  - { kind: building, name: Coke Store, x: 10, y: 30, width: 7, depth: 4, height: 3 }
  - { kind: building, name: Chimney, x: 23, y: 23, width: 2, depth: 2, height: 8 }
  - { kind: wall, x: 13, y: 21, width: 0.5, depth: 6 }
  - { kind: wall, x: 34.5, y: 21, width: 0.5, depth: 6 }
  - { kind: rubble, name: Slag, x: 18, y: 20, width: 3, depth: 3 }
  - { kind: rubble, name: Slag, x: 27, y: 25, width: 3, depth: 3 }
objective: { kind: hold, zone: { x: 16, y: 19, width: 16, depth: 10 } }
sides:
  - army: reaping-host
  - army:
      name: Foundry Guard
      faction: human
      points: 150
      squads:
        - name: Watchmen
          models:
            - { unit: officer, gear: [blaster, power-blade] }
            - { unit: trooper, count: 4, gear: [blaster] }
        - name: Blasting Crew
          models: [{ unit: trooper, count: 5, gear: [grenade] }]
        - name: Puddlers
          models: [{ unit: trooper, count: 5, gear: [power-blade, body-armor] }]
