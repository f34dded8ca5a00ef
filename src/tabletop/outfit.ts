// Which pictures make up a figure, from the bottom up, and where each goes in the model's frame.

import type { Token } from '../table/scene';
import { isChassis, PICTURE_URLS } from './art';

export interface Part {
  readonly picture: string;
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly mirrored?: boolean;
  /** It swings as the model goes. */
  readonly strides?: boolean;
}

const HEROES = ['commander', 'gunslinger', 'champion'];
const WORN = ['body-armor', 'targeter', 'medikit', 'psy-focus', 'ward-amulet', 'gunslinger', 'champion'];
const CAPE = 'commander';

const UNDERSLUNG = /wheels|legs|wings|pincers/;
const STOWED = /bomb|e-cimp|repair-bay/;
const PLATING = 'armor-plating';
/** The radius of a vehicle on which mounted things are drawn at full size. */
const SMALLEST_HULL = 85;

export const isHero = ({ carries }: Token): boolean => carries.some((gear) => HEROES.includes(gear));

function footOutfit(carried: readonly string[], body: Part): Part[] {
  const part = (gear: string): Part => ({ picture: `gear/${gear}` });
  const held = carried.filter((gear) => gear !== CAPE && !WORN.includes(gear)).slice(0, 2);
  return [
    ...carried.filter((gear) => gear === CAPE).map(part),
    body,
    ...carried.filter((gear) => WORN.includes(gear)).map(part),
    ...held.map((gear, hand) => ({ ...part(gear), mirrored: hand === 1 })),
  ];
}

function vehicleOutfit(carried: readonly string[], hull: Part, radius: number): Part[] {
  const part = (gear: string): Part => ({ picture: `fittings/${gear}`, strides: gear.endsWith('legs') });
  // A gun grows less than the hull that it is on.
  const scale = Math.min(1, Math.sqrt(SMALLEST_HULL / radius));
  const abreast = (row: readonly string[], y: number): Part[] =>
    row.map((gear, index) => {
      const x = (index - (row.length - 1) / 2) * Math.min(27 * scale, 64 / row.length);
      return { ...part(gear), x, y: y + Math.abs(x) / 4, scale };
    });
  const mounted = carried.filter((gear) => gear !== PLATING && !UNDERSLUNG.test(gear));
  return [
    ...carried.filter((gear) => UNDERSLUNG.test(gear)).map(part),
    hull,
    ...carried.filter((gear) => gear === PLATING).map(part),
    ...abreast(
      mounted.filter((gear) => STOWED.test(gear)),
      25,
    ),
    ...abreast(
      mounted.filter((gear) => !STOWED.test(gear)),
      -3,
    ),
  ];
}

/** Whatever has no picture is left out. */
export function outfitOf({ art, carries, radius }: Token, picture: string): Part[] {
  const drawnIn = (folder: string): string[] =>
    carries.filter((gear) => PICTURE_URLS.has(`${folder}/${gear}`));
  return isChassis(art)
    ? vehicleOutfit(drawnIn('fittings'), { picture }, radius)
    : footOutfit(drawnIn('gear'), { picture });
}
