// The colours of the diorama, as CSS strings, for the board and for whatever must match it.

import type { Pair } from '../core/side';
import type { Landmark, ScenePiece } from '../table/scene';
import type { TerrainKind } from '../table/terrain';

/** Amber and blue stay apart for every common kind of colour blindness. */
export const SIDE_COLOURS: Readonly<Pair<string>> = ['#ffa51f', '#3b9dff'];

export const TABLE_COLOURS = {
  wood: '#462f20',
  baseplate: '#6f9e58',
  scale: '#efe3c4',
  ink: '#191522',
  paper: '#fff8e6',
} as const;

export const TERRAIN_COLOURS: Readonly<Record<TerrainKind, string>> = {
  building: '#b9503a',
  wall: '#e3c88f',
  rock: '#858b94',
  rubble: '#9c9078',
};

export const TIMBER_COLOURS = { log: '#7d5433', stump: '#dcb578' } as const;

export const PATCH_COLOURS = {
  earth: '#a98358',
  plants: '#3f7a3a',
  shelter: '#5c4330',
  water: '#3f93cf',
} as const;

const colourIn = (colours: Readonly<Record<string, string>>, look = ''): string | undefined =>
  Object.hasOwn(colours, look) ? colours[look] : undefined;

export const pieceColourOf = ({ kind, look }: ScenePiece): string =>
  colourIn(TIMBER_COLOURS, look) ?? TERRAIN_COLOURS[kind];

/** Undefined for a landmark that is only marked out. */
export const patchColourOf = ({ look, shape }: Landmark): string | undefined =>
  shape.kind === 'rect' ? colourIn(PATCH_COLOURS, look) : undefined;

export const SIGNAL_COLOURS = {
  good: '#8df06a',
  wary: '#ffd84a',
  danger: '#ff4a3d',
  fire: '#ff8a2b',
} as const;

/** Towards white for an amount above 0, towards black below; 1 and -1 go all the way. */
export function shade(colour: string, amount: number): string {
  const goal = amount > 0 ? 255 : 0;
  return colour.replace(/[0-9a-f]{2}/g, (pair) => {
    const level = parseInt(pair, 16);
    return Math.round(level + (goal - level) * Math.abs(amount))
      .toString(16)
      .padStart(2, '0');
  });
}
