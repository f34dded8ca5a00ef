ruleset: bunnies
name: Bramble Patrol
members:
  - name: Captain Teasel
    st: 12
    dx: 13
    traits: [owsla]
    skills: { brawling: 13, acrobatics: 13, bunny-lash: 15 }
  - name: Burdock
    st: 13
    dx: 11
    ht: 12
    traits: [combat-reflexes, toughness, berserk-at-rabbits]
    skills: { brawling: 14, carousing: 12 }
  - name: Sorrel
    st: 11
    dx: 13
    iq: 11
    ht: 11
    smell: 2
    stones: 3
    skills: { brawling: 14, throwing: 15, stealth: 13, tracking: 10 }
  - name: Comfrey
    dx: 11
    iq: 12
    ht: 11
    traits: [empathy]
    powers: { healing: 7 }
    skills: { healing: 13, botany: 10, herbary: 10 }
