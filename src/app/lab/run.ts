// A question being answered, or answered. It lives outside the screen, so the answer outlasts a visit to a replay.

import { batch, signal } from '@preact/signals';
import { BadQuestion } from '../../lab/bad-question';
import type { Matchup } from '../../lab/matchup';
import type { Bout } from '../../lab/pairs';
import type { Follower, Progress, Study } from '../../lab/study';
import type { Workbench } from '../../library/workbench';
import { openRecord } from '../begin';
import { messageOf } from '../words';
import { hire, release, type WorkerCrew } from './crew';

/** What every question is put under. */
export interface Terms {
  readonly bench: Workbench;
  readonly bot: string;
  readonly seed: number;
}

export type Inquiry<Answer> = (
  study: Study & { readonly crew: WorkerCrew },
  follow: Follower<Answer>,
) => Promise<Answer>;

/** Milliseconds between two looks at the answer so far. */
const REFRESH = 350;

/** Milliseconds of preparing a question before the page has a turn. */
const BREATH = 12;

function breather(): Study['breathe'] {
  let last = performance.now();
  return async () => {
    if (performance.now() - last < BREATH) return;
    // A message, since a hidden tab's timers wait a second each.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    last = performance.now();
  };
}

export const faultOf = (error: unknown): string =>
  error instanceof BadQuestion ? error.message : messageOf(error);

export class Run<Answer = unknown> {
  readonly state = signal<'running' | 'done' | 'cancelled' | 'failed'>('running');
  readonly answer = signal<Answer | null>(null);
  readonly progress = signal({ battles: 0, expected: 0, seconds: 0 });
  readonly problem = signal('');
  /** The score whose battles are on show. */
  readonly chosen = signal<Matchup | null>(null);
  private readonly stopper = new AbortController();
  private readonly started = performance.now();
  private readonly crew: WorkerCrew;
  private latest: Progress<Answer> | undefined;
  private sequel: Run | undefined;
  private shownAt = -Infinity;

  constructor(
    readonly terms: Terms,
    inquiry: Inquiry<Answer>,
  ) {
    const { bench, bot, seed } = terms;
    const { game, kit, tables } = bench;
    const crew = (this.crew = hire(bench.ruleset));
    inquiry(
      {
        rules: game.rules,
        kit,
        tables,
        crew,
        bots: [bot, bot],
        seed,
        signal: this.stopper.signal,
        breathe: breather(),
      },
      (progress) => this.follow(progress),
    ).then(
      (answer) => this.finish('done', answer),
      (error) => this.stop('failed', faultOf(error)),
    );
  }

  get running(): boolean {
    return this.state.value === 'running';
  }

  cancel(): void {
    this.sequel?.cancel();
    this.stop('cancelled');
  }

  /** Opens one of its battles as a replay. */
  async watch(bout: Bout): Promise<void> {
    const crew = hire(this.terms.bench.ruleset);
    openRecord(await crew.ask((hand) => hand.record(bout)).finally(() => release(crew)));
  }

  /** A further run on the same terms, which is cancelled with this one. */
  followWith<Further>(inquiry: Inquiry<Further>): Run<Further> {
    const sequel = new Run(this.terms, inquiry);
    this.sequel = sequel;
    return sequel;
  }

  private follow(progress: Progress<Answer>): void {
    this.latest = progress;
    if (this.running && performance.now() - this.shownAt >= REFRESH) this.show(progress.answer());
  }

  private show(answer: Answer | null): void {
    const { battles = 0, expected = 0 } = this.latest ?? {};
    this.shownAt = performance.now();
    batch(() => {
      this.answer.value = answer;
      this.progress.value = { battles, expected, seconds: (this.shownAt - this.started) / 1000 };
    });
  }

  /** The battles in hand are dropped and not waited for, since a slow bot may take minutes over them. */
  private stop(state: 'cancelled' | 'failed', problem = ''): void {
    if (!this.running) return;
    this.stopper.abort();
    if (this.latest || state === 'cancelled') this.crew.end();
    this.problem.value = problem;
    this.finish(state, this.latest?.answer() ?? null);
  }

  private finish(state: 'done' | 'cancelled' | 'failed', answer: Answer | null): void {
    if (!this.running) return;
    release(this.crew);
    batch(() => {
      this.show(answer);
      this.state.value = state;
    });
  }
}
