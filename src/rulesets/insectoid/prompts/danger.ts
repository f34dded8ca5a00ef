// What the enemy could do this turn to a unit that has just moved, in marks and in a few words.

import type { Danger } from '../../../engine/prompt';
import type { Threat } from '../../../table/marks';
import { canMove } from '../phases/movement';
import { isPinned } from '../state/effect';
import { gaugeOf } from '../state/scene';
import { enemiesOf, type Model, type State } from '../state/state';
import { menacesAfterMoving } from './approaches';
import { damageIn, lifeIn, menacesFrom, nearestFirst, type Menace } from './menace';
import { meanOf, pooled } from './odds';

function mayYetMove(state: State, enemy: Model): boolean {
  const unit = state.units[enemy.unit]!;
  return !unit.done && !enemy.done && enemy.profile.move > 0 && !isPinned(enemy) && canMove(state, unit);
}

/** Such as `3 can shoot (in cover from 2), 1 can strike`. */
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

/** `state` is a copy to be used up, in which `members` have just moved. */
export function dangerTo(state: State, members: readonly Model[]): Danger {
  const { side } = members[0]!;
  const enemies = enemiesOf(state, side);
  const movers = enemies.filter((enemy) => mayYetMove(state, enemy));
  for (const enemy of enemies) enemy.done = false;
  const standing: Menace[] = [];
  const supposed: Menace[] = [];
  const worst: Menace[] = [];
  for (const enemy of enemies) {
    const victims = nearestFirst(members, enemy);
    const now = menacesFrom(state, enemy, victims, false);
    const later = movers.includes(enemy) ? menacesAfterMoving(state, enemy, victims) : [];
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
      ? [`As they stand, ${tally(standing, 'can').join(', ')}: expect to lose ${cost(standing)}.`]
      : []),
    ...(supposed.length > 0
      ? [`If they move, ${tallyAfterMoving(supposed, standing).join(', ')}: about ${cost(worst)} in all.`]
      : []),
  ];
  const lurking = state.models.some((model) => model.side !== side && model.status === 'hidden');
  const safe = `${movers.length > 0 ? 'Unlikely to be reached' : 'Out of the enemy’s reach'} this turn`;
  return {
    lines: lines.length > 0 ? lines : [`${safe}${lurking ? ', hidden ManDroids aside' : ''}.`],
    threats: [
      ...standing.map((menace) => threatOf(menace, false)),
      ...supposed.map((menace) => threatOf(menace, true)),
    ],
    areas: [...standing, ...supposed].flatMap(({ area }) => area ?? []),
  };
}
