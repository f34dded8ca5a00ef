# A gun line of heavy pulse guns, with a scavenged cannon and droids to soak up the reply.
name: Spine Battery
faction: insectoid
points: 150
squads:
  - name: Long Spines
    models: [{ unit: warrior, count: 3, gear: [heavy-pulse-gun] }]
  - name: Tenders
    models:
      - { unit: drone, count: 4, gear: [pulse-pistol] }
      - { unit: drone, gear: [grenade] }
      - { unit: techoid }
      - { unit: squaddroid, gear: [pulse-gun] }
vehicles:
  - { name: Thorn, chassis: tripod, crew: [{ unit: drone }], gear: [beam-cannon] }
