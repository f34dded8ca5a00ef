// Sharing a study's pairs of battles out among its crew.

import { shareOut } from './batch';
import type { Fixture, PlayedPairs } from './pairs';
import type { Study } from './study';

/** Fixtures that play the same pairs, so that their scores can be set side by side. */
export interface Heat {
  readonly fixtures: readonly Fixture[];
  readonly first: number;
  readonly count: number;
  /** Called with each share of the pairs, in no set order, with one result for each fixture. */
  take(played: PlayedPairs[], first: number): void;
}

/** In pairs. Larger shares waste less, and smaller ones show progress and stop sooner. */
const SMALLEST_SHARE = 8;
const LARGEST_SHARE = 48;

const keys = new WeakMap<Fixture, string>();
let fixturesSeen = 0;

const keyOf = (fixture: Fixture): string =>
  keys.get(fixture) ?? keys.set(fixture, String(fixturesSeen++)).get(fixture)!;

/** Plays heats to their end, or until the study is stopped. Only a few shares are in hand at once. */
export async function playHeats({ crew, signal }: Study, heats: readonly Heat[]): Promise<void> {
  function* shares() {
    const lanes = heats.map((heat) => ({
      heat,
      left: shareOut(heat, Math.ceil(crew.size / heats.length), SMALLEST_SHARE, LARGEST_SHARE),
    }));
    // A share from each in turn, so that every estimate sharpens together.
    for (let lane = lanes.shift(); lane; lane = lanes.shift()) {
      const share = lane.left.next().value;
      if (!share) continue;
      lanes.push(lane);
      yield { heat: lane.heat, share };
    }
  }
  const queue = shares();
  async function work(): Promise<void> {
    for (let next = queue.next(); !next.done && !signal?.aborted; next = queue.next()) {
      const { heat, share } = next.value;
      const played = await Promise.all(
        heat.fixtures.map((fixture) => crew.play({ key: keyOf(fixture), fixture, ...share })),
      );
      heat.take(played, share.first);
    }
  }
  await Promise.all(Array.from({ length: 2 * crew.size }, work));
}
