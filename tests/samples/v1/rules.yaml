catalogue:
  units:
    trooper: { hp: 7 }
    brute: { like: warrior, hp: 9 }
  gear: { pulse-gun: { beams: 1d4 } }
rulings: { armor-per-beam: true }
