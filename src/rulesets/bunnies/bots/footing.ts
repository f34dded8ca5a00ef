// Moves that a bot makes to get a better blow in next turn.

import { bearing, TURNS } from '../../../core/compass';
import { distance, nearestOf, within } from '../../../core/geometry';
import type { Plan } from '../../../encounter/bots/plans';
import { isBeside, occupantOf, TOUCH } from '../../../encounter/play/footwork';
import { pathsToReach, toward } from '../../../encounter/play/paths';
import { has, isDown, isPresent } from '../../../encounter/play/state';
import { gaitsOf } from '../abilities/repertoire';
import { isDazed, YARD } from '../mechanics/condition';
import { generalOf, type Animal, type State } from '../state/state';

/** A raptor on the ground takes wing for another swoop, unless its prey is helpless. */
export function climb(state: State, actor: Animal, foes: readonly Animal[]): Plan | null {
  if (actor.sheet.species?.weapon !== 'talons' || has(actor, 'flying')) return null;
  const [[gait], foe] = [gaitsOf(state, actor), nearestOf(foes, actor)];
  if (!gait || !foe || !within(actor, foe, YARD + TOUCH) || isDazed(foe) || isDown(foe)) return null;
  const clear = (generalOf(state).swoop.value + 4) * YARD;
  const path = toward(state, actor, gait, bearing(foe, actor, clear));
  return (
    path && { command: { type: 'move', way: { gait: gait.id, path } }, purpose: 'climbing for another swoop' }
  );
}

/** To a free spot beside a foe close by, when the fallen lie on the nearer ones. */
export function detour(state: State, actor: Animal, foes: readonly Animal[]): Plan | null {
  const foe = nearestOf(foes, actor);
  if (!foe || isBeside(actor, foe) || !within(actor, foe, 3 * YARD)) return null;
  if (
    !state.creatures.some(
      (other) => isPresent(other) && has(other, 'unconscious') && within(other, foe, 2 * YARD),
    )
  )
    return null;
  const gaits = gaitsOf(state, actor);
  if (gaits.some((gait) => gait.acts && !pathsToReach(state, actor, gait, foe, TOUCH).next().done))
    return null;
  const apart = actor.radius + foe.radius + TOUCH / 2;
  const spots = TURNS.map((turn) => bearing(foe, actor, apart, turn)).filter(
    (spot) => !occupantOf(state, actor, spot),
  );
  for (const spot of spots) {
    for (const gait of gaits.toReversed()) {
      const path = toward(state, actor, gait, spot);
      if (path && distance(path.at(-1)!, spot) < distance(actor, spot) / 2)
        return {
          command: { type: 'move', way: { gait: gait.id, path } },
          purpose: `getting round to ${foe.name}`,
        };
    }
  }
  return null;
}
