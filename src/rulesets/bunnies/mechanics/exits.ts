// The ways off the table.

import { keepInside } from '../../../core/compass';
import { centreOf, nearestOf, type Point } from '../../../core/geometry';
import { patchAt } from '../../../encounter/layout';
import { TOUCH } from '../../../encounter/play/footwork';
import { has, isPresent, lifeOf } from '../../../encounter/play/state';
import { BOLTS } from '../army/party';
import type { Animal, State } from '../state/state';

/** A rabbit leaves by a burrow, if the table has one, and anyone else by an edge. */
export const usesBurrows = ({ setup }: State, { sheet }: Animal): boolean =>
  !sheet.species && setup.layout.patches.some(({ kind }) => kind === 'shelter');

export function isAtExit(state: State, animal: Animal): boolean {
  const { layout } = state.setup;
  const { x, y, radius } = animal;
  if (usesBurrows(state, animal)) return patchAt(layout, 'shelter', animal) !== undefined;
  return Math.min(x, y, layout.width - x, layout.depth - y) <= radius + TOUCH;
}

/** The nearest first. */
export function exitsOf(state: State, animal: Animal): Point[] {
  const { patches, width, depth } = state.setup.layout;
  const { x, y, radius } = animal;
  const exits = usesBurrows(state, animal)
    ? patches.filter(({ kind }) => kind === 'shelter').map(centreOf)
    : [
        { x: 0, y },
        { x: width, y },
        { x, y: 0 },
        { x, y: depth },
      ];
  const inside = exits.map((exit) => keepInside(state.field.ground.bounds, exit, radius));
  const nearest = nearestOf(inside, animal)!;
  return [nearest, ...inside.filter((exit) => exit !== nearest)];
}

export const aimOf = ({ setup }: State, { side }: Pick<Animal, 'side'>) => setup.parties[side].aim ?? 'fight';

/** Whether a bot would rather be gone. */
export const wantsOut = (state: State, animal: Animal): boolean =>
  !has(animal, 'berserk') &&
  (aimOf(state, animal) === 'flee' ||
    100 * Math.max(1, lifeOf(animal)) <= (state.setup.parties[animal.side].bolts ?? BOLTS) * animal.sheet.hp);

/** Fallen enemies that it is strong enough to make off with. */
export const preyOf = ({ creatures }: State, { side, sheet }: Animal): Animal[] =>
  creatures.filter(
    (other) =>
      other.side !== side &&
      !other.taken &&
      other.sheet.st <= sheet.st &&
      (other.status === 'dead' || (isPresent(other) && has(other, 'unconscious'))),
  );
