import { house, inferred, printed } from '../../../engine/figure';
import type { Faction, UnitEntry, UnitFigures } from './catalogue';

const FOOT_MODEL = {
  armor: house(0),
  strength: house(0),
  leadership: house(0),
  attacks: inferred(1),
  across: house(1),
  height: house(1.5),
};

type OwnFigures = Pick<UnitFigures, 'cost' | 'move' | 'hp'> & Partial<UnitFigures>;

function unit(
  kind: string,
  name: string,
  faction: Faction,
  figures: OwnFigures,
  traits: Partial<Pick<UnitEntry, 'takesGear' | 'fightsAlone'>> = {},
): UnitEntry {
  return {
    kind,
    name,
    faction,
    takesGear: true,
    fightsAlone: false,
    ...traits,
    figures: { ...FOOT_MODEL, ...figures },
  };
}

const LONE_DROID = { takesGear: false, fightsAlone: true };

export const UNITS: readonly UnitEntry[] = [
  unit('drone', 'Drone', 'insectoid', { cost: house(3), move: house(5), hp: house(4) }),
  unit('warrior', 'Warrior', 'insectoid', {
    cost: house(5),
    move: house(5),
    hp: house(6),
    strength: house(1),
  }),
  unit('monarch', 'Monarch', 'insectoid', {
    cost: house(10),
    move: house(5),
    hp: house(8),
    strength: house(1),
    leadership: house(1),
  }),
  unit(
    'mandroid',
    'ManDroid',
    'insectoid',
    {
      cost: printed(10),
      move: printed(7),
      hp: printed(2),
      wakeRange: printed(7),
      blastRadius: printed(3),
      blastDamage: printed(4),
    },
    LONE_DROID,
  ),
  unit(
    'biogiant',
    'BioGiant',
    'insectoid',
    {
      cost: printed(20),
      move: printed(4),
      hp: printed(10),
      armor: printed(2),
      strength: printed(4),
      attacks: printed(3),
      toHit: printed(5),
      damage: printed(3),
      across: house(2),
      height: inferred(3),
    },
    LONE_DROID,
  ),
  unit('trooper', 'Trooper', 'human', { cost: house(4), move: house(5), hp: house(5) }),
  unit('officer', 'Officer', 'human', { cost: house(8), move: house(5), hp: house(6), leadership: house(1) }),
];
