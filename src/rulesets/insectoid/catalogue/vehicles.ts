// Chassis, drives, and what is fitted to them.

import { house, printed } from '../../../engine/figure';
import type { ChassisEntry, DriveEntry, GearEntry } from './catalogue';
import { beams, blow, gear, shot } from './gear';

type Row = [
  cost: number,
  across: number,
  sp: number,
  armor: number,
  crew: number,
  mounts: number,
  move?: number,
];

function chassis(kind: string, name: string, goes: ChassisEntry['goes'], row: Row): ChassisEntry {
  const [cost, across, sp, armor, crew, mounts, move] = row;
  const figures = {
    cost: house(cost),
    across: house(across),
    height: house(2),
    sp: house(sp),
    armor: house(armor),
    crew: house(crew),
    mounts: house(mounts),
    ...(move !== undefined && { move: house(move) }),
  };
  return { kind, name, faction: 'both', goes, figures };
}

export const CHASSIS: readonly ChassisEntry[] = [
  chassis('light', 'Light Vehicle', 'driven', [24, 2, 20, 0, 1, 1]),
  chassis('medium', 'Medium Vehicle', 'driven', [48, 3, 35, 0, 2, 2]),
  chassis('heavy', 'Heavy Vehicle', 'driven', [120, 4, 55, 1, 3, 3]),
  chassis('light-flyer', 'Light Flyer', 'flying', [28, 2, 12, 0, 1, 2, 18]),
  chassis('heavy-flyer', 'Heavy Flyer', 'flying', [74, 3, 25, 0, 2, 3, 14]),
  chassis('tripod', 'Tripod', 'nowhere', [5, 1.5, 8, 0, 1, 1]),
  chassis('platform', 'Platform', 'nowhere', [16, 3, 20, 0, 2, 2]),
  { ...chassis('bunker', 'Bunker', 'nowhere', [76, 4, 40, 2, 3, 2]), faction: 'human' },
];

const SMALL = { fits: ['light', 'medium'], figures: { cost: house(2), move: house(12), clears: house(0) } };

const LARGE = { fits: ['medium', 'heavy'], figures: { cost: house(4), move: house(9), clears: house(1) } };

export const DRIVES: readonly DriveEntry[] = [
  { kind: 'small-wheels', name: 'Small Wheels', faction: 'both', ...SMALL },
  { kind: 'large-wheels', name: 'Large Wheels', faction: 'both', ...LARGE },
  { kind: 'small-legs', name: 'Small Legs', faction: 'insectoid', ...SMALL },
  { kind: 'large-legs', name: 'Large Legs', faction: 'insectoid', ...LARGE },
];

const bomb = (cost: number) => ({
  ...blow(cost, 6, 5),
  blast: house(2),
  scatter: house({ count: 1, sides: 4 }),
  shots: house(2),
});

export const VEHICLE_GEAR: readonly GearEntry[] = [
  gear('laser-cannon', 'Laser Cannon', 'human', 'cannon', 'laser', shot(32, 24, 5, 6)),
  gear('beam-cannon', 'Beam Cannon', 'insectoid', 'cannon', 'laser', shot(22, 18, 5, 6)),
  gear('pulse-cannon', 'Pulse Cannon', 'insectoid', 'cannon', 'pulse', {
    ...shot(27, 20, 5, 2),
    beams: beams(6),
  }),
  gear('rocket', 'Rocket', 'both', 'cannon', 'rocket', { ...shot(40, 18, 6, 10), burst: house(2) }),
  gear('missile', 'Missile', 'both', 'cannon', 'rocket', {
    ...shot(26, 36, 5, 12),
    burst: house(3),
    shots: house(2),
  }),
  gear('bomb', 'Bomb', 'both', 'bomb', 'bomb', bomb(11)),
  gear('smart-bomb', 'Smart Bomb', 'both', 'bomb', 'bomb', { ...bomb(15), guidance: house(3) }),
  gear('razor-wings', 'Razor Wings', 'insectoid', 'wings', 'graze', {
    ...shot(2, 1, 5, 1),
    damage: printed(1),
    perInches: printed(2),
  }),
  gear('power-pincers', 'Power Pincers', 'insectoid', 'pincers', 'grab', blow(2, 5, 4)),
  gear('lazer-capacitor', 'Lazer Capacitor', 'both', 'upgrade', '', { cost: house(6), damage: house(2) }),
  gear('weapon-link', 'Weapon Link', 'both', 'upgrade', '', { cost: house(3) }),
  gear('targeting-device', 'Targeting Device', 'both', 'upgrade', '', {
    cost: house(6),
    targeting: house(1),
  }),
  gear('armor-plating', 'Armor Plating', 'both', 'fitting', '', { cost: house(14), armor: house(1) }),
  gear('e-cimp', 'E-CiMP', 'insectoid', 'fitting', '', { cost: house(2) }),
  gear('repair-bay', 'Repair Bay', 'both', 'bay', '', {
    cost: house(2),
    range: house(2),
    healing: printed(1),
  }),
];
