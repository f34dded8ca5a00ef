import type { Dice } from '../../../core/dice';
import { logNote } from '../../../encounter/play/changes';
import { isPresent } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { DIE } from '../mechanics/task';
import { isDown, type Bug, type State } from '../state/state';

interface Entrant {
  readonly bug: Bug;
  readonly total: number;
}

/** Highest first. Those who tie roll again among themselves. */
function ranked(dice: Dice, bugs: readonly Bug[]): Entrant[] {
  const rolled = bugs
    .map((bug) => ({ bug, total: dice.roll(DIE) + bug.sheet.attributes.rflx }))
    .sort((a, b) => b.total - a.total);
  const order: Entrant[] = [];
  while (order.length < rolled.length) {
    const next = rolled[order.length]!;
    const { total } = next;
    if (rolled[order.length + 1]?.total !== total) order.push(next);
    else {
      const tied = rolled.filter((other) => other.total === total).map(({ bug }) => bug);
      order.push(...ranked(dice, tied).map(({ bug }) => ({ bug, total })));
    }
  }
  return order;
}

/** How many of a crowd the log names. */
const NAMED = 16;

function logOrder(env: Env, order: readonly Entrant[]): void {
  const listed = ({ bug, total }: Entrant) => `${bug.name} (${total})`;
  const seen = order.filter(({ bug }) => bug.status === 'standing' && !isDown(bug));
  const rest = seen.length > NAMED ? ` and ${seen.length - NAMED} more` : '';
  if (seen[0]) logNote(env, seen[0].bug, 'initiative', seen.slice(0, NAMED).map(listed).join(', ') + rest);
  for (const entrant of order)
    if (entrant.bug.status === 'lurking')
      logNote(env, entrant.bug, 'initiative', `${listed(entrant)}, in hiding`);
}

/** The unconscious roll too, in case they are healed before their turn. */
export function rollInitiative(state: State, env: Env): void {
  const order = ranked(env.dice, state.creatures.filter(isPresent));
  if (env.log) logOrder(env, order);
  state.queue = order.map(({ bug }) => bug.id);
}
