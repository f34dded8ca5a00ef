// Every figure that belongs to no one species, with its name and what a file may make it.

import { diceRow, figuresIn, rowWithin } from '../../../encounter/files/figure-kinds';
import { dice } from '../../../encounter/throws';
import { house, inferred, printed } from '../../../engine/figure';
import { lengthBetween, percentage, wholeBetween } from '../../../files/bounds';

const count = rowWithin(wholeBetween(0, 100));
const percent = rowWithin(percentage);
const span = rowWithin(wholeBetween(1, 200));
const step = rowWithin(wholeBetween(-100, 100));
const length = rowWithin(lengthBetween(0.25, 100));

export const GENERAL_ROWS = {
  life: span('Life', printed(24)),
  skills: count('Skills that every bug has', printed(3)),
  extraSkills: diceRow('Further skills', printed(dice(1, 4))),
  easy: step('Easy', printed(10)),
  average: step('Average', printed(5)),
  hard: step('Hard', printed(0)),
  neverBeenDone: step('Never Been Done', printed(-5)),
  defiesPhysics: step('Defies Physics', printed(-10)),
  firstWear: count('Armor lost to the first piercing, with a d20', printed(2)),
  secondWear: count('Armor lost to the second, with a d20', printed(5)),
  laterWear: count('Armor lost to each later one, with a d20', printed(10)),
  initiative: diceRow('Initiative, added to Reflex', printed(dice(1, 6))),
  brawl: diceRow('Damage of a plain blow', printed(dice(1, 6))),
  weapon: diceRow('Damage that a weapon adds', printed(dice(1, 4))),
  pincers: diceRow('Damage of Pincers', printed(dice(1, 10))),
  hands: diceRow('Damage of Hands', printed(dice(2, 6))),
  kick: diceRow('Damage of Kick', printed(dice(1, 8))),
  ram: diceRow('Damage of Ram', printed(dice(2, 10))),
  horn: diceRow('Damage of Horn', printed(dice(2, 6))),
  hornedRam: diceRow('Damage of Ram with a horn', printed(dice(3, 6))),
  heavyRam: diceRow('The same, under the ruling for a heavy Ram', house(dice(3, 10))),
  hornBreaks: percent('Chance in 100 that Ram breaks a horn', printed(20)),
  hornNights: span('Nights for a horn to grow back', house(3)),
  sting: diceRow('Damage of Fangs or a sting', house(dice(1, 6))),
  venom: count('Life lost to venom each turn', house(1)),
  riders: count('Riders on a Mount', printed(2)),
  rout: percent('Chance in 100 that an intimidated bug runs', printed(30)),
  loyalty: percent('Chance in 100 of breaking Loyalty', printed(10)),
  paranoia: percent('Chance in 100 of mastering Paranoia', printed(35)),
  temper: percent('Chance in 100 that a short fuse goes', printed(45)),
  magicStrike: count('Damage of Magic Strike', printed(1)),
  heal: diceRow('Life from Heal', printed(dice(1, 4))),
  exoskeleton: diceRow('Armor from Magical Exoskeleton', printed(dice(2, 6))),
  flight: count('Flight from Flight 5', printed(5)),
  growth: percent('Most that Plant Growth changes, in 100', printed(75)),
  plantMelds: count('Plant Melds a day', printed(3)),
  earthMelds: count('Earth Melds a day', inferred(3)),
  weaponsMade: count('Create Weapons a day', printed(3)),
  boons: count('Castings a day of each five-minute spell', printed(1)),
  boonRounds: span('Rounds in five minutes', house(30)),
  nearby: length('Arm’s length, in cm', house(1.5)),
  lull: span('Rounds without an attack that end a fight', house(20)),
};

export const GENERAL = figuresIn(GENERAL_ROWS);

export type General = typeof GENERAL;
