// Every figure that belongs to no one power, with its name and what a file may make it.

import { diceRow, rowWithin } from '../../../encounter/files/figure-kinds';
import { dice } from '../../../encounter/throws';
import { house, inferred, printed, type Figure } from '../../../engine/figure';
import { between, lengthBetween, wholeBetween } from '../../../files/bounds';

const whole = (label: string, figure: Figure, least: number, most: number) =>
  rowWithin(wholeBetween(least, most))(label, figure);
const length = rowWithin(lengthBetween(0.1, 100));

export const GENERAL_ROWS = {
  'attribute-points': whole('Attribute points', printed(10), 0, 120),
  'aspect-points': whole('Aspect points', printed(30), 0, 1000),
  stun: whole('STUN at RSIL 0', inferred(10), 1, 1000),
  'stun-per-rsil': whole('STUN for each point of RSIL', inferred(10), 0, 100),
  phys: whole('PHYS at RSIL 0', inferred(10), 1, 1000),
  armv: whole('ARMV of an exoskeleton', printed(2), 0, 100),
  length: rowWithin(between(0.1, 100))('Length, in cm', printed(5)),
  mass: rowWithin(between(0.01, 1000))('Mass, in g', printed(5)),
  move: length('Move, in m', printed(1)),
  load: whole('Load for each point of STR, in g', printed(10), 0, 1000),
  'least-load': whole('Least load, in g', house(5), 0, 1000),
  range: length('Range, in m', printed(1)),
  'extreme-range': length('Extreme range, in m', printed(10)),
  seconds: whole('Seconds in a round', printed(10), 1, 60),
  unopposed: whole('Total that an unopposed roll needs', house(11), 1, 60),
  critical: whole('Face that is a critical', house(20), 1, 20),
  unarmed: diceRow('Damage with no weapon, before it is halved', house(dice(1, 10))),
  drying: whole('PHYS lost in a round of drying out', printed(1), 0, 100),
  healed: whole('STUN after the order “heal”', house(1), 1, 1000),
  'swarm-rounds': whole('Rounds that a swarm stays', house(10), 1, 200),
  'swarm-band': whole('Bugs in a swarm for each die of damage', house(25), 10, 1000),
  lull: whole('Rounds with no wound that end a fight', house(10), 1, 200),
};
