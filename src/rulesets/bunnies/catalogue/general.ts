// The figures that belong to no one entry. A penalty is a positive number, which is taken off.

import { dice } from '../../../encounter/throws';
import { house, inferred, printed } from '../../../engine/figure';

// prettier-ignore
export const GENERAL_ROWS = {
  points: [house(100), 'Points for a rabbit'],
  disadvantages: [printed(40), 'Most points from disadvantages'],
  leastSt: [house(8), 'Least ST of a rabbit'],
  peripheral: [house(15), 'Cost of Peripheral Vision'],
  youth: [house(2), 'Points for each month under 12'],
  age: [house(3), 'Points for each month over 50'],
  monsters: [inferred(15), 'Points for fear of monsters'],
  noise: [house(10), 'Points for fear of loud noise'],
  oceans: [house(10), 'Points for fear of oceans'],
  crowds: [house(15), 'Points for fear of crowds'],
  immunity: [printed(5), 'Surcharge for buying off a phobia'],
  esp: [house(3), 'Cost of a level of ESP'],
  telepathy: [house(5), 'Cost of a level of Telepathy'],
  'mind-shield': [house(2), 'Cost of a level of Mind Shield alone'],
  healing: [house(3), 'Cost of a level of Healing'],
  seerSt: [printed(10), 'Most ST of a Seer'],
  mostHealing: [printed(20), 'Most Healing power'],
  lashNeeds: [printed(13), 'Brawling and Acrobatics needed for Bunny-lash'],
  mediumDog: [inferred(24), 'Hit points of a medium-sized animal'],
  sprint: [house(1), 'Yards added to Move by doing nothing but run'],
  onTheRun: [house(5), 'Penalty to attack after a charge'],
  runCap: [house(9), 'Best skill after a charge'],
  swoop: [house(3), 'Yards of flight that make a swoop'],
  kick: [house(2), 'Penalty to kick'],
  vitals: [house(3), 'Penalty to hit the vitals'],
  nose: [house(5), 'Penalty to hit the nose'],
  downAttack: [house(4), 'Penalty to attack from the ground'],
  downDodge: [house(3), 'Penalty to dodge on the ground'],
  stunned: [printed(4), 'Penalty to dodge when stunned or frozen'],
  retreat: [house(3), 'Bonus for a retreat'],
  acrobatic: [house(2), 'Bonus or penalty for an acrobatic dodge'],
  allOutSkill: [house(4), 'All-out bonus to hit'],
  allOutDamage: [house(2), 'All-out bonus to damage'],
  lashPin: [printed(2), 'Bunny-lash bonus in a pin'],
  buttSt: [house(17), 'Most ST that a butt can fell'],
  cuff: [inferred(dice(1, 6, -5)), 'Damage of a cuff'],
  stone: [house(1), 'Taken off thrust for a stone’s damage'],
  reeling: [house(3), 'Hit points at which Move and Dodge halve'],
  poisonA: [house(4), 'Penalty to HT against type A poison'],
  poisonC: [house(6), 'Penalty to HT against type C poison'],
  frightRange: [house(12), 'Yards at which a predator frightens'],
  frightCap: [house(13), 'Best roll for a Fright Check'],
  frightReflexes: [house(2), 'Combat Reflexes bonus against fright'],
  phobia: [house(2), 'Penalty for a phobia, doubled if severe'],
  paralysis: [house(2), 'Penalty to HT against Combat Paralysis'],
  scent: [house(6), 'Yards at which a hidden enemy may be scented'],
  foresight: [house(2), 'Yards of Foresight for each level of ESP'],
  warning: [house(2), 'Bonus from a Seer’s warning'],
  colorblind: [house(2), 'Colorblind penalty to identify a herb'],
  gunSkill: [house(12), 'Skill with a gun'],
  gunRange: [house(30), 'Range of a gun in yards'],
  shots: [house(2), 'Shots in a gun'],
} as const;

export type General = { readonly [Key in keyof typeof GENERAL_ROWS]: (typeof GENERAL_ROWS)[Key][0] };

export const GENERAL = Object.fromEntries(
  Object.entries(GENERAL_ROWS).map(([key, [figure]]) => [key, figure]),
) as General;
