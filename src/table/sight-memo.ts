// The sight lately found between two bodies. One shot asks about its line four times (is there a shot, which is
// best, is it legal, is there cover), and models that stand still ask again next turn.

import type { Body } from '../core/geometry';
import type { Ground } from './ground';

export type Sight = 'clear' | 'cover' | 'unseen';

/** A pair has the one slot that its places hash to, and takes it from whichever pair was there. */
const SLOT_BITS = 10;

/** A slot holds a ground's serial number and five figures of each body. */
const STRIDE = 11;
const keys = new Int32Array(STRIDE << SLOT_BITS);

/** Two for each slot: one body's sight of the other, and the reverse. */
const sights = Array.from({ length: 2 << SLOT_BITS }, (): Sight | null => null);

const holds = (at: number, { x, y, z, radius, height }: Body): boolean =>
  keys[at] === x &&
  keys[at + 1] === y &&
  keys[at + 2] === z &&
  keys[at + 3] === radius &&
  keys[at + 4] === height;

function put(at: number, { x, y, z, radius, height }: Body): void {
  keys[at] = x;
  keys[at + 1] = y;
  keys[at + 2] = z;
  keys[at + 3] = radius;
  keys[at + 4] = height;
}

function slotFor({ serial }: Ground, a: Body, b: Body): number {
  const hash = Math.imul((a.x << 16) + a.y + Math.imul((b.x << 16) + b.y, 0x85ebca6b), 0x9e3779b9);
  const slot = hash >>> (32 - SLOT_BITS);
  const at = slot * STRIDE;
  if (holds(at, a) && holds(at + 5, b) && keys[at + 10] === serial) return slot;
  put(at, a);
  put(at + 5, b);
  keys[at + 10] = serial;
  sights[2 * slot] = sights[2 * slot + 1] = null;
  return slot;
}

type Trace = (ground: Ground, shooter: Body, target: Body) => Sight;

/** Gives just what `trace` does. */
export function recall(ground: Ground, shooter: Body, target: Body, trace: Trace): Sight {
  const at =
    shooter.y < target.y ? 2 * slotFor(ground, shooter, target) : 2 * slotFor(ground, target, shooter) + 1;
  const sight = (sights[at] ??= trace(ground, shooter, target));
  // Nobody sees without being seen.
  if (sight === 'unseen') sights[at ^ 1] = sight;
  return sight;
}
