// The figures that belong to no one entry. A penalty is a positive number, which is taken off.

import { diceRow, figuresIn, rowWithin } from '../../../encounter/files/figure-kinds';
import { dice } from '../../../encounter/throws';
import { house, inferred, printed } from '../../../engine/figure';
import { bonusBetween, wholeBetween } from '../../../files/bounds';

const whole = rowWithin(wholeBetween(0, 1000));
const bonus = rowWithin(bonusBetween(0, 1000));

export const GENERAL_ROWS = {
  points: whole('Points for a rabbit', house(100)),
  disadvantages: whole('Most points from disadvantages', printed(40)),
  leastSt: whole('Least ST of a rabbit', house(8)),
  peripheral: whole('Cost of Peripheral Vision', house(15)),
  youth: whole('Points for each month under 12', house(2)),
  age: whole('Points for each month over 50', house(3)),
  monsters: whole('Points for fear of monsters', inferred(15)),
  noise: whole('Points for fear of loud noise', house(10)),
  oceans: whole('Points for fear of oceans', house(10)),
  crowds: whole('Points for fear of crowds', house(15)),
  immunity: whole('Surcharge for buying off a phobia', printed(5)),
  esp: whole('Cost of a level of ESP', house(3)),
  telepathy: whole('Cost of a level of Telepathy', house(5)),
  'mind-shield': whole('Cost of a level of Mind Shield alone', house(2)),
  healing: whole('Cost of a level of Healing', house(3)),
  seerSt: whole('Most ST of a Seer', printed(10)),
  mostHealing: whole('Most Healing power', printed(20)),
  lashNeeds: whole('Brawling and Acrobatics needed for Bunny-lash', printed(13)),
  mediumDog: whole('Hit points of a medium-sized animal', inferred(24)),
  sprint: bonus('Yards added to Move by doing nothing but run', house(1)),
  onTheRun: whole('Penalty to attack after a charge', house(5)),
  runCap: whole('Best skill after a charge', house(9)),
  swoop: whole('Yards of flight that make a swoop', house(3)),
  kick: whole('Penalty to kick', house(2)),
  vitals: whole('Penalty to hit the vitals', house(3)),
  nose: whole('Penalty to hit the nose', house(5)),
  downAttack: whole('Penalty to attack from the ground', house(4)),
  downDodge: whole('Penalty to dodge on the ground', house(3)),
  stunned: whole('Penalty to dodge when stunned or frozen', printed(4)),
  retreat: bonus('Bonus for a retreat', house(3)),
  acrobatic: bonus('Bonus or penalty for an acrobatic dodge', house(2)),
  allOutSkill: bonus('All-out bonus to hit', house(4)),
  allOutDamage: bonus('All-out bonus to damage', house(2)),
  lashPin: bonus('Bunny-lash bonus in a pin', printed(2)),
  buttSt: whole('Most ST that a butt can fell', house(17)),
  cuff: diceRow('Damage of a cuff', inferred(dice(1, 6, -5))),
  stone: whole('Taken off thrust for a stone’s damage', house(1)),
  reeling: whole('Hit points at which Move and Dodge halve', house(3)),
  poisonA: whole('Penalty to HT against type A poison', house(4)),
  poisonC: whole('Penalty to HT against type C poison', house(6)),
  frightRange: whole('Yards at which a predator frightens', house(12)),
  frightCap: whole('Best roll for a Fright Check', house(13)),
  frightReflexes: bonus('Combat Reflexes bonus against fright', house(2)),
  phobia: whole('Penalty for a phobia, doubled if severe', house(2)),
  paralysis: whole('Penalty to HT against Combat Paralysis', house(2)),
  scent: whole('Yards at which a hidden enemy may be scented', house(6)),
  foresight: whole('Yards of Foresight for each level of ESP', house(2)),
  warning: bonus('Bonus from a Seer’s warning', house(2)),
  colorblind: whole('Colorblind penalty to identify a herb', house(2)),
  gunSkill: whole('Skill with a gun', house(12)),
  gunRange: whole('Range of a gun in yards', house(30)),
  shots: whole('Shots in a gun', house(2)),
};

export const GENERAL = figuresIn(GENERAL_ROWS);

export type General = typeof GENERAL;
