// Which figures each sort of catalogue entry has, found from the shipped ones, and how a file writes them.

import * as z from 'zod';
import { custom, type Figure } from '../../../engine/figure';
import type { GearEntry, UnitEntry } from '../catalogue/catalogue';
import { STANDARD_CATALOGUE } from '../catalogue/standard';
import { boundsOf, isFewBeams, type FigureName } from './bounds';

/** Any unit may be given a close attack of its own, which takes both of these. */
const CLOSE_ATTACK = ['toHit', 'damage'] satisfies FigureName[];

export const hasWholeAttack = (figures: object): boolean =>
  CLOSE_ATTACK.filter((figure) => figure in figures).length !== 1;

export const GENERAL_FIGURES = Object.keys(STANDARD_CATALOGUE.general);

export const unitFigures = ({ kind }: UnitEntry): string[] => [
  ...new Set([...Object.keys(STANDARD_CATALOGUE.units[kind]!.figures), ...CLOSE_ATTACK]),
];

/** Those of all gear that is used the same way, so that any gun may be given beams or a burst. */
export function gearFigures({ use }: GearEntry): string[] {
  const peers = Object.values(STANDARD_CATALOGUE.gear).filter((peer) => peer.use === use);
  return [...new Set(peers.flatMap(({ figures }) => Object.keys(figures)))];
}

const BEAMS_WANTED = 'must be dice such as 1d6, up to 3d20, or a number from 1 to 20';

const beams = z
  .string()
  .regex(/^(\d+|\d* ?d ?\d+)$/i, BEAMS_WANTED)
  .transform((text) => {
    const [count, sides = '1'] = text.toLowerCase().split('d');
    return { count: Number(count || '1'), sides: Number(sides) };
  })
  .refine(isFewBeams, BEAMS_WANTED);

const written = (figure: string): z.ZodType => (figure === 'beams' ? beams : boundsOf(figure));

/** The keys by which a file may set these figures. */
export const overridesOf = (
  figures: readonly string[],
): Record<string, z.ZodType<Figure<unknown> | undefined>> =>
  Object.fromEntries(figures.map((figure) => [figure, written(figure).transform(custom).optional()]));
