// What the enemy could do this turn to a unit that has just moved, in marks and in a few words.

import { meanOf } from '../../../core/odds';
import type { Side } from '../../../core/side';
import { listed } from '../../../core/words';
import type { Danger } from '../../../engine/prompt';
import type { Threat } from '../../../table/marks';
import { casterFault, powersOf } from '../abilities/powers/casting';
import { canAct } from '../phases/machine';
import { isHelpless } from '../state/effect';
import { gaugeOf } from '../state/scene';
import { enemiesOf, type Model, type State } from '../state/state';
import { menacesAfterMoving } from './approaches';
import { damageIn, menacesFrom, nearestFirst, type Menace } from './menace';
import { lifeIn, pooled } from './odds';

/** The enemies of a side that have yet to act in this movement phase, and can. */
export const moversAgainst = (state: State, side: Side): Model[] =>
  enemiesOf(state, side).filter(
    (enemy) => !enemy.done && !isHelpless(enemy) && canAct(state, state.units[enemy.unit]!),
  );

/** Such as `3 can shoot (you have cover from 2)` and `1 can strike`. */
function tally(menaces: readonly Menace[], can: string, how = ''): string[] {
  return [...new Set(menaces.map(({ deed }) => deed))].map((deed) => {
    const alike = menaces.filter((menace) => menace.deed === deed);
    const covered = alike.filter(({ cover }) => cover).length;
    const from = covered < alike.length ? ` from ${covered}` : '';
    return `${alike.length} ${can} ${deed}${how}${covered > 0 ? ` (you have cover${from})` : ''}`;
  });
}

/** Tells the enemies that a move would bring to bear from those already counted as they stand. */
function tallyAfterMoving(supposed: readonly Menace[], standing: readonly Menace[]): string[] {
  const counted = ({ enemy }: Menace) => standing.some((menace) => menace.enemy === enemy);
  const fresh = supposed.filter((menace) => !counted(menace));
  return [
    ...tally(fresh, standing.length > 0 ? 'more could' : 'could'),
    ...tally(supposed.filter(counted), 'of those could', ' to more effect'),
  ];
}

const threatOf = ({ enemy, victim, cover = false }: Menace, supposed: boolean): Threat => ({
  token: enemy.id,
  at: { x: victim.x, y: victim.y },
  supposed,
  cover,
});

/** It names what could still bring an enemy within reach, and has not been tried. */
function allClear(state: State, side: Side, someMayMove: boolean): string {
  const lurking = state.models.some((model) => model.side !== side && model.status === 'hidden');
  const powers = enemiesOf(state, side)
    .flatMap((enemy) => (casterFault(enemy) ? [] : powersOf(state, enemy)))
    .filter(({ mechanism }) => mechanism === 'warp' || mechanism === 'summon');
  const untried = listed([
    ...new Set(powers.map(({ name }) => name)),
    ...(lurking ? ['hidden ManDroids'] : []),
  ]);
  const moves = someMayMove ? ', nor after a likely move' : '';
  return `As they stand, no enemy can attack it${moves}${untried && `, ${untried} aside`}.`;
}

/** `state` is a copy to be used up, in which `members` have moved and the fire phase has begun. */
export function dangerTo(state: State, members: readonly Model[], movers: readonly Model[]): Danger {
  const { side } = members[0]!;
  const standing: Menace[] = [];
  const supposed: Menace[] = [];
  const worst: Menace[] = [];
  for (const enemy of enemiesOf(state, side)) {
    const victims = nearestFirst(members, enemy);
    const mayMove = movers.includes(enemy);
    const now = menacesFrom(state, enemy, victims, mayMove ? 'yet-to-move' : 'settled');
    const later = mayMove ? menacesAfterMoving(state, enemy, victims) : [];
    const gains = damageIn(later) > damageIn(now) || later.length > now.length;
    standing.push(...now);
    if (gains) supposed.push(...later);
    worst.push(...(damageIn(later) > damageIn(now) ? later : now));
  }
  // A squad's life is one pool, since the enemy turns to the next model when one falls.
  const life = lifeIn(state, members);
  const cost = (menaces: readonly Menace[]) => {
    const all = menaces.map(({ losses }) => losses);
    return `${meanOf(pooled(life, all)).toFixed(1)} of your ${life} ${gaugeOf(members[0]!)}`;
  };
  const lines = [
    ...(standing.length > 0
      ? [`As they stand, ${tally(standing, 'can').join(', ')}, for about ${cost(standing)}.`]
      : []),
    ...(supposed.length > 0
      ? [`If they move, ${tallyAfterMoving(supposed, standing).join(', ')}: about ${cost(worst)} in all.`]
      : []),
  ];
  return {
    lines: lines.length > 0 ? lines : [allClear(state, side, movers.length > 0)],
    threats: [
      ...standing.map((menace) => threatOf(menace, false)),
      ...supposed.map((menace) => threatOf(menace, true)),
    ],
    areas: [...standing, ...supposed].flatMap(({ area }) => area ?? []),
  };
}
