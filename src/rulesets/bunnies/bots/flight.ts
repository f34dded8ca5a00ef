// When a bot is better gone, and how it goes.

import { distance, type Point } from '../../../core/geometry';
import type { Plan } from '../../../encounter/bots/plans';
import { actOn, type Command } from '../../../encounter/play/commands';
import { toward } from '../../../encounter/play/paths';
import { friendsOf, has } from '../../../encounter/play/state';
import { dropLoad, escape } from '../abilities/manoeuvres';
import { gaitsOf } from '../abilities/repertoire';
import { FATIGUE } from '../army/sheet';
import { amountOf, isAwake, YARD } from '../mechanics/condition';
import { injuryExpected } from '../mechanics/damage';
import { exitsOf, isAtExit, usesBurrows } from '../mechanics/exits';
import type { Animal, State } from '../state/state';

/** A blow that does less than this on average is not worth staying for. */
const FEEBLE = 0.4;

const PLAIN_BLOWS = new Set(['bite', 'claw', 'kick']);

/** The mean injury of the best plain blow that it could land on a foe. */
export function menaceOf(state: State, { sheet }: Animal, foe: Animal): number {
  if (sheet.spares === 'all' || (sheet.spares === 'rabbits' && !foe.sheet.species)) return 0;
  let most = 0;
  for (const blow of sheet.blows)
    if (PLAIN_BLOWS.has(blow.kind)) most = Math.max(most, injuryExpected(state, sheet, blow, foe.sheet));
  return most;
}

/** It can hurt nobody, and has no fighter to tend. */
export function isUseless(state: State, actor: Animal, foes: readonly Animal[]): boolean {
  const fights = (animal: Animal) =>
    isAwake(animal) && foes.some((foe) => menaceOf(state, animal, foe) >= FEEBLE);
  return (
    foes.length > 0 &&
    !fights(actor) &&
    !(amountOf(actor, FATIGUE) > 0 && friendsOf(state, actor).some(fights))
  );
}

/** As far as it can toward an exit, and out if that reaches it. */
function dashFor(state: State, actor: Animal, exit: Point): Command | null {
  const gaits = gaitsOf(state, actor);
  const [lunge, sprint] = [gaits.findLast(({ acts }) => acts), gaits.find(({ id }) => id === 'run')];
  for (const gait of [lunge, sprint]) {
    const isLast = gait === (sprint ?? lunge);
    if (!gait || (!isLast && distance(actor, exit) > gait.allowance + 2 * YARD)) continue;
    const path = toward(state, actor, gait, exit);
    if (!path) continue;
    const way = { gait: gait.id, path };
    if (gait.acts && isAtExit(state, { ...actor, ...path.at(-1)! })) return { ...actOn(escape, actor), way };
    if (isLast) return { type: 'move', way };
  }
  return null;
}

export function flight(state: State, actor: Animal): Plan | null {
  const purpose = usesBurrows(state, actor) ? 'making for the burrow' : 'running away';
  if (isAtExit(state, actor)) return { command: actOn(escape, actor), purpose };
  if (has(actor, 'laden') && dropLoad.worth(state, actor, actor) > 0)
    return { command: actOn(dropLoad, actor), purpose: 'dropping its load to run' };
  for (const exit of exitsOf(state, actor)) {
    const command = dashFor(state, actor, exit);
    if (command) return { command, purpose };
  }
  return null;
}
