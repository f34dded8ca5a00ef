// What foot models carry.

import { house, printed } from '../../../engine/figure';
import type { GearEntry, GearFigures } from './catalogue';

export const gear = (
  kind: string,
  name: string,
  faction: GearEntry['faction'],
  use: GearEntry['use'],
  look: string,
  figures: GearFigures,
): GearEntry => ({ kind, name, faction, use, look, figures });

export const shot = (cost: number, range: number, toHit: number, damage: number): GearFigures => ({
  cost: house(cost),
  range: house(range),
  toHit: house(toHit),
  damage: house(damage),
});

export const blow = (cost: number, toHit: number, damage: number): GearFigures => ({
  cost: house(cost),
  toHit: house(toHit),
  damage: house(damage),
});

export const beams = (sides: number) => house({ count: 1, sides });

export const GEAR: readonly GearEntry[] = [
  gear('pulse-pistol', 'Pulse Pistol', 'insectoid', 'pistol', 'pulse', {
    ...shot(3, 8, 5, 1),
    beams: beams(3),
  }),
  gear('pulse-gun', 'Pulse Gun', 'insectoid', 'gun', 'pulse', { ...shot(7, 12, 5, 1), beams: beams(6) }),
  gear('heavy-pulse-gun', 'Heavy Pulse Gun', 'insectoid', 'gun', 'pulse', {
    ...shot(14, 18, 6, 2),
    damage: printed(2),
    beams: beams(4),
  }),
  gear('laser-pistol', 'Laser Pistol', 'human', 'pistol', 'laser', shot(3, 8, 5, 2)),
  gear('blaster', 'Blaster', 'human', 'gun', 'laser', shot(7, 12, 5, 3)),
  gear('laser-rifle', 'Laser Rifle', 'human', 'gun', 'laser', shot(10, 18, 6, 3)),
  gear('heavy-laser', 'Heavy Laser', 'human', 'gun', 'laser', shot(19, 24, 6, 4)),
  gear('grenade', 'Grenade', 'both', 'gun', 'grenade', { ...shot(5, 6, 6, 6), burst: house(2) }),
  gear('rocket-launcher', 'Rocket Launcher', 'both', 'gun', 'rocket', {
    ...shot(26, 18, 7, 10),
    burst: house(2),
  }),
  gear('blade', 'Blade', 'both', 'hand-weapon', 'blade', blow(1, 5, 2)),
  gear('power-blade', 'Power Blade', 'both', 'hand-weapon', 'blade', blow(2, 5, 4)),
  gear('body-armor', 'Body Armor', 'both', 'item', '', { cost: house(3), armor: house(1) }),
  gear('targeter', 'Targeter', 'both', 'item', '', { cost: house(2), targeting: house(1) }),
  gear('juice-syringe', 'Juice Syringe', 'insectoid', 'item', '', { cost: printed(3), healing: printed(1) }),
  gear('medikit', 'Medikit', 'human', 'item', '', { cost: house(2), healing: house(1) }),
  gear('psy-focus', 'Psy Focus', 'both', 'item', '', { cost: house(4), powers: house(1) }),
  gear('ward-amulet', 'Ward Amulet', 'both', 'item', '', { cost: house(2) }),
];
