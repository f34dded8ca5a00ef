export const T = {
  anticipate: 1,
  doneCharge: 1,
  liveCharge: 2,
  offErrand: 0.3,
  dread: 1,
  caution: 0.7,
  inertia: 1.1,
  breakAway: 1.5,
  hurry: 3,
  wait: 0,
};
