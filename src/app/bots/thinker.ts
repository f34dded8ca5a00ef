// The page's end of the worker in which bots think.

import { wrap, type Remote } from 'comlink';
import type { BattleRecord } from '../../engine/record';
import { pastOf } from '../../engine/restoration';
import { dismiss } from '../dismiss';
import type { Mind } from './mind';

export interface Link {
  readonly mind: Remote<Mind>;
  end(): void;
}

type Fail = (error: unknown) => void;

function spawn(fail: Fail): Link {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = (event) => {
    event.preventDefault();
    fail(new Error(event.message || 'Its worker would not start.'));
  };
  const mind = wrap<Mind>(worker);
  return { mind, end: () => dismiss(worker, mind) };
}

interface Line extends Link {
  readonly begun: Promise<void>;
  /** Rejects once the line fails, since the answers still awaited will then never come. */
  readonly crash: Promise<never>;
  readonly fail: Fail;
  /** The commands that its battle has had. */
  told: readonly unknown[];
}

type Question<Answer> = (mind: Remote<Mind>) => Promise<Answer>;

/** Serves one battle, however often it is taken back. */
export class Thinker {
  private line: Line | undefined;

  constructor(private readonly connect: (fail: Fail) => Link = spawn) {}

  /** Asks about the battle as the record now stands. A worker that fails is replaced, once. */
  ask<Answer>(record: BattleRecord, question: Question<Answer>): Promise<Answer> {
    const commands = record.steps.map(({ command }) => command);
    const attempt = () => this.attempt(record, commands, question);
    return attempt().catch(attempt);
  }

  close(): void {
    this.line?.end();
    this.line = undefined;
  }

  private open(record: BattleRecord): Line {
    const { ruleset, setup, seed, players } = record;
    let fail!: Fail;
    const crash = new Promise<never>((_, reject) => (fail = reject));
    const link = this.connect(fail);
    return {
      ...link,
      crash,
      fail,
      begun: link.mind.begin({ ruleset, setup, seed, players, past: pastOf(record) }),
      told: [],
    };
  }

  private async attempt<Answer>(
    record: BattleRecord,
    commands: readonly unknown[],
    question: Question<Answer>,
  ) {
    const line = (this.line ??= this.open(record));
    try {
      await Promise.race([line.begun, line.crash]);
      const parting = line.told.findIndex((command, step) => command !== commands[step]);
      const kept = parting < 0 ? line.told.length : parting;
      line.told = commands;
      // Sent together, so that no other question comes between them.
      const answers = Promise.all([line.mind.follow(kept, commands.slice(kept)), question(line.mind)]);
      return (await Promise.race([answers, line.crash]))[1];
    } catch (error) {
      if (line === this.line) this.close();
      line.fail(error);
      throw error;
    }
  }
}
