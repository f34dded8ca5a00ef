// Foot models and heroes.

import { house, inferred, printed } from '../../../engine/figure';
import type { Faction, HeroEntry, UnitEntry, UnitFigures } from './catalogue';

const FOOT_MODEL = {
  armor: house(0),
  strength: house(0),
  leadership: house(0),
  attacks: inferred(1),
  across: house(1),
  height: house(1.5),
};

type Basics = Pick<UnitFigures, 'cost' | 'move' | 'hp'>;

const unit = (
  kind: string,
  name: string,
  faction: Faction,
  figures: Basics & Partial<UnitFigures>,
): UnitEntry => ({
  kind,
  name,
  faction,
  figures: { ...FOOT_MODEL, ...figures },
});

const basics = (origin: typeof house<number>, cost: number, move: number, hp: number): Basics => ({
  cost: origin(cost),
  move: origin(move),
  hp: origin(hp),
});

const HEALS = { mendOn: house(6), mends: house(2) };

const REPAIRS = { ...HEALS, repairs: house({ count: 1, sides: 6 }) };

export const UNITS: readonly UnitEntry[] = [
  unit('drone', 'Drone', 'insectoid', basics(house, 3, 5, 4)),
  unit('warrior', 'Warrior', 'insectoid', { ...basics(house, 6, 5, 6), strength: house(1) }),
  unit('monarch', 'Monarch', 'insectoid', {
    ...basics(house, 8, 5, 8),
    strength: house(1),
    leadership: house(1),
  }),
  unit('techoid', 'Techoid', 'insectoid', { cost: printed(10), move: house(5), hp: house(4), ...REPAIRS }),
  unit('juicer', 'Juicer', 'insectoid', {
    ...basics(printed, 5, 4, 5),
    toHit: printed(6),
    damage: printed(3),
    ...HEALS,
  }),
  // Body Armor is printed, but what it does is not.
  unit('squaddroid', 'SquadDroid', 'insectoid', {
    ...basics(printed, 10, 7, 6),
    armor: house(1),
    strength: printed(1),
  }),
  unit('mandroid', 'ManDroid', 'insectoid', {
    ...basics(printed, 10, 7, 2),
    wakeRange: printed(7),
    blastRadius: printed(3),
    blastDamage: printed(4),
  }),
  unit('biogiant', 'BioGiant', 'insectoid', {
    ...basics(printed, 20, 4, 10),
    armor: printed(2),
    strength: printed(4),
    attacks: printed(3),
    toHit: printed(5),
    damage: printed(3),
    across: house(2),
    height: inferred(3),
  }),
  unit('acolyte', 'Acolyte', 'insectoid', { ...basics(house, 19, 4, 5), powers: printed(2) }),
  unit('elder', 'Elder', 'insectoid', { ...basics(house, 28, 4, 6), powers: printed(4) }),
  unit('alien-thrall', 'Alien Thrall', 'insectoid', basics(house, 2, 5, 3)),
  unit('astral-swarm', 'Astral Swarm', 'insectoid', {
    cost: house(0),
    move: printed(6),
    hp: printed(2),
    toHit: printed(5),
    damage: printed(1),
  }),
  unit('trooper', 'Trooper', 'human', basics(house, 4, 5, 5)),
  unit('officer', 'Officer', 'human', { ...basics(house, 6, 5, 6), leadership: house(1) }),
  unit('medik', 'Medik', 'human', { ...basics(house, 4, 4, 6), ...HEALS }),
  unit('mechanik', 'Mechanik', 'human', { ...basics(house, 5, 5, 5), ...REPAIRS }),
  unit('psykik', 'Psykik', 'human', { ...basics(house, 21, 4, 5), powers: house(2) }),
  unit('astralshark', 'Astralshark', 'human', {
    ...basics(house, 0, 8, 5),
    toHit: house(5),
    damage: house(3),
  }),
];

const hero = (kind: string, name: string, gifts: Partial<HeroEntry['figures']>): HeroEntry => ({
  kind,
  name,
  figures: {
    cost: house(4),
    hp: house(3),
    leadership: house(0),
    strength: house(0),
    attacks: house(0),
    shots: house(0),
    ...gifts,
  },
});

export const HEROES: readonly HeroEntry[] = [
  hero('commander', 'Commander', { leadership: house(2) }),
  hero('gunslinger', 'Gunslinger', { shots: house(1) }),
  hero('champion', 'Champion', { strength: house(2), attacks: house(1) }),
];
