// The passages over which the chance moved most, measured again on fresh dice and split into decision and dice.

import type { Ask } from './asking';
import type { Budget } from './budget';
import type { Better, TurningPoint } from './findings';
import type { Graph } from './graph';
import { isWithin, type Passage } from './passages';
import { chanceIn, noiseBetween, type Results } from './results';

/** A turning point moves the chance by this much, and by more than the noise. */
export const LEAST_SWING = 0.1;

const CANDIDATES = 7;
const MOST_SHOWN = 5;
const MOST_EACH = 800;

const isClear = (a: Results, b: Results, least = 0): boolean =>
  Math.abs(chanceIn(b) - chanceIn(a)) >= Math.max(least, noiseBetween(a, b));

const sizeOf = ({ before, after }: TurningPoint): number => Math.abs(after - before);

/** `planned` is the chance with the passage's choices made and its dice yet to be rolled. */
function causeOf(before: Results, planned: Results | null, after: Results): TurningPoint['cause'] {
  if (!planned) return isClear(before, after, LEAST_SWING) ? 'unclear' : null;
  // A poor choice that the dice make good is worth telling, though it leaves no swing.
  const legs = [isClear(before, planned, LEAST_SWING), isClear(planned, after, LEAST_SWING)];
  if (!isClear(before, after, LEAST_SWING) && !legs.every(Boolean)) return null;
  const [decision, dice] = [isClear(before, planned), isClear(planned, after)];
  return decision && dice ? 'both' : decision ? 'decision' : dice ? 'dice' : 'unclear';
}

/** The largest swings, and every passage that has a mistake in it. */
export async function turningPointsIn(
  ask: Ask,
  budget: Budget,
  graph: Graph,
  mistakes: ReadonlyMap<Passage, Better>,
): Promise<TurningPoint[]> {
  const seeming = (passage: Passage) => Math.abs(graph.swingOver(passage));
  const largest = graph.spans
    .filter((passage) => seeming(passage) >= LEAST_SWING / 2)
    .sort((a, b) => seeming(b) - seeming(a))
    .slice(0, CANDIDATES);
  const chosen = [...mistakes.keys(), ...largest].filter(
    (passage, index, all) =>
      index === all.findIndex(({ from, to }) => from === passage.from && to === passage.to),
  );
  const moments = new Set(chosen.flatMap(({ from, to }) => [graph.stationOf(from), graph.stationOf(to)]));
  const isMixed = ({ followed, rolled, departures }: Passage) => followed && rolled && departures.length > 0;
  const count = budget.each('swings', moments.size + chosen.filter(isMixed).length, MOST_EACH);
  const fresh = new Map([...moments].map((moment) => [moment, budget.play('swings', { moment }, count)]));
  const points = chosen.map(async (passage): Promise<TurningPoint> => {
    const { from, to, turn, phase, side, unseenBy, followed, rolled } = passage;
    const [before, after, mixed] = await Promise.all([
      fresh.get(graph.stationOf(from))!,
      fresh.get(graph.stationOf(to))!,
      isMixed(passage) ? budget.play('swings', { moment: from, repeats: passage }, count) : null,
    ]);
    graph.correct(from, before);
    graph.correct(to, after);
    const planned = followed ? (mixed ?? (rolled ? before : after)) : null;
    const happened = await ask('tell', passage, chanceIn(after) > chanceIn(planned ?? before) ? 0 : 1);
    return {
      ...{ from, to, turn, phase, side, unseenBy, happened },
      before: chanceIn(before),
      after: chanceIn(after),
      split: planned && {
        decision: chanceIn(planned) - chanceIn(before),
        dice: chanceIn(after) - chanceIn(planned),
      },
      cause: causeOf(before, planned, after),
      better: mistakes.get(passage) ?? null,
    };
  });
  const measured = (await Promise.all(points)).sort((a, b) => sizeOf(b) - sizeOf(a));
  const clear = measured.filter(({ cause }) => cause !== null);
  // One action says more than the whole phase that it was in.
  const swings = clear
    .filter((point) => !clear.some((part) => part !== point && isWithin(part, point)))
    .slice(0, MOST_SHOWN);
  return measured.filter((point) => point.better || swings.includes(point)).sort((a, b) => a.from - b.from);
}
