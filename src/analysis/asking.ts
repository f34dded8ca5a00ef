// Tasks on their way to an analyst, as plain data.

import type { Analyst } from './analyst';

type Task = keyof Analyst;

/** Has a worker do a task. */
export type Ask = <Name extends Task>(
  task: Name,
  ...given: Parameters<Analyst[Name]>
) => Promise<ReturnType<Analyst[Name]>>;

export interface Job {
  readonly task: Task;
  readonly given: readonly unknown[];
}

export const perform = (analyst: Analyst, { task, given }: Job): unknown =>
  (analyst[task] as (...given: readonly unknown[]) => unknown)(...given);

/** `run` gets a job to `perform`, wherever that is. */
export const askingBy = (run: (job: Job) => Promise<unknown>): Ask =>
  ((task, ...given) => run({ task, given })) as Ask;
