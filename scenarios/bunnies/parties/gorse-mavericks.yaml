ruleset: bunnies
name: Gorse Mavericks
members:
  - name: Scar
    st: 14
    dx: 12
    ht: 12
    traits: [one-eye, toughness]
    skills: { brawling: 16 }
  - name: Furze
    st: 12
    dx: 13
    ht: 11
    traits: [combat-reflexes]
    skills: { brawling: 15, acrobatics: 12 }
  - name: Sloe
    st: 11
    dx: 11
    ht: 11
    traits: [berserk]
    skills: { brawling: 13 }
