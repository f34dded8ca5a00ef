// How a figure is written in a player's file, and how it is stored in a battle file.

import * as z from 'zod';
import { formatHandful } from '../../../core/dice';
import { custom, ORIGINS, type Figure } from '../../../engine/figure';
import { boundsOf, isWithin, type Bounds, type DiceBounds } from './bounds';

function writtenDice(most: DiceBounds) {
  const wanted = `must be dice such as 1d6, up to ${formatHandful(most)}, or a number from 1 to ${most.plain}`;
  return z
    .string()
    .refine(
      (text) => !/d *\d+ *[+−–-]/i.test(text),
      'takes dice with nothing added or taken away, such as 1d6',
    )
    .regex(/^(\d+|\d* ?d ?\d+)$/i, wanted)
    .transform((text) => {
      const [count, sides = '1'] = text.toLowerCase().split('d');
      return { count: Number(count || '1'), sides: Number(sides) };
    })
    .refine((dice) => isWithin(dice, most), wanted);
}

const storedDice = (most: DiceBounds) =>
  z.object({ count: z.int(), sides: z.int() }).refine((dice) => isWithin(dice, most));

function valueOf(figure: string, own: Bounds | undefined, dice: (most: DiceBounds) => z.ZodType): z.ZodType {
  const bounds = boundsOf(figure, own);
  return bounds instanceof z.ZodNumber ? bounds : dice(bounds);
}

/** The keys by which a file may set these figures. */
export const overridesOf = (
  figures: readonly string[],
  own?: Bounds,
): Record<string, z.ZodType<Figure<unknown> | undefined>> =>
  Object.fromEntries(
    figures.map((figure) => [figure, valueOf(figure, own, writtenDice).transform(custom).optional()]),
  );

/** All the figures that the shipped entry has, and any others that it could have been given. */
export function storedFigures(shipped: object, allowed = Object.keys(shipped), own?: Bounds) {
  const shape = allowed.map((key): [string, z.ZodType] => {
    const figure = z.object({ value: valueOf(key, own, storedDice), origin: z.enum(ORIGINS) });
    return [key, key in shipped ? figure : figure.optional()];
  });
  return z.strictObject(Object.fromEntries(shape));
}
