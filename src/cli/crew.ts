// The lab's crew, on worker threads. When they are stopped, each job answers with the pairs played so far.

import { Dossier } from '../lab/dossier';
import type { PairJob, PlayedPairs } from '../lab/pairs';
import type { Crew } from '../lab/study';
import { Pace } from '../lab/pace';
import type { Threads } from './threads';

export function crewOf(threads: Threads, size: number): Crew {
  const pace = new Pace();

  async function playInStep(jobs: readonly PairJob[]): Promise<PlayedPairs[]> {
    const { first, count } = jobs[0]!;
    const sums = jobs.map(({ fixture }) => ({ scores: [] as number[], dossier: new Dossier(fixture.sizes) }));
    for (let done = 0; done < count;) {
      const play = (pairs: number) =>
        Promise.all(
          jobs.map((job) => threads.run<PlayedPairs>({ ...job, first: first + done, count: pairs })),
        );
      const [pairs, slices] = await pace.slice(count - done, play, jobs.length);
      if (!slices.every((slice) => slice !== null)) break;
      if (pairs === count) return slices;
      slices.forEach(({ scores, dossier }, index) => {
        sums[index]!.scores.push(...scores);
        sums[index]!.dossier.merge(dossier);
      });
      done += pairs;
    }
    return sums.map(({ scores, dossier }) => ({ scores, dossier: dossier.data }));
  }

  // Jobs that are given together on the same pairs may be set side by side, so they must stop at the same pair.
  const gathering = new Map<string, { jobs: PairJob[]; played: Promise<PlayedPairs[]> }>();

  function gather(pairs: string) {
    const jobs: PairJob[] = [];
    const played = Promise.resolve().then(() => {
      gathering.delete(pairs);
      return playInStep(jobs);
    });
    gathering.set(pairs, { jobs, played });
    return { jobs, played };
  }

  return {
    size,
    async play(job) {
      const pairs = `${job.first}+${job.count}`;
      const { jobs, played } = gathering.get(pairs) ?? gather(pairs);
      const index = jobs.push(job) - 1;
      return (await played)[index]!;
    },
  };
}
