ruleset: bunnies
name: Lettuce Raiders
aim: flee
members:
  - name: Vetch
    dx: 13
    iq: 11
    ht: 12
    load: 20
    traits: [combat-reflexes]
    skills: { brawling: 14, acrobatics: 13, stealth: 14 }
  - name: Tansy
    st: 9
    dx: 12
    iq: 14
    ht: 11
    powers: { esp: 5 }
    skills: { foresight: 14 }
  - name: Old Woad
    dx: 11
    iq: 14
    ht: 12
    months: 52
    load: 20
    fears: { noise: mild }
    skills: { bard: 18, anthropology: 14, engineering: 14, mechanic: 14 }
  - name: Mallow
    dx: 12
    iq: 13
    ht: 11
    smell: 3
    load: 40
    skills: { botany: 13, herbary: 16, brawling: 13 }
