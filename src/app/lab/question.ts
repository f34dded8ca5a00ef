import type { VNode } from 'preact';
import type { Occasion } from './inbox';
import type { Inquiry, Run } from './run';

/** One of the Lab's pages. It keeps what is written in its form. */
export interface Question<Answer = unknown> {
  /** In its address. */
  readonly id: string;
  readonly name: string;
  readonly asks: string;
  /** What the answer will tell, shown until there is one. */
  readonly promise: readonly string[];
  readonly action: string;
  /** It is worked out and not played, so no bot or seed bears on it. */
  readonly exact?: boolean;
  /** Its form has the choice of scenario. */
  readonly ownScenario?: boolean;
  Form(this: void): VNode;
  /** Armies that were dropped on its page. */
  take(ids: readonly string[]): void;
  /** Begins afresh, with armies that were sent from another screen. */
  start?(this: void, ids: readonly string[], occasion: Occasion): void;
  /** Reads the form as it stands. */
  inquiry(): Inquiry<Answer>;
  View(this: void, props: { answer: Answer; run: Run }): VNode;
}

/** Adds to every answer what its view must know of the question, since the form may have changed by then. */
export const withAsked =
  <Asked extends object, Answer extends object>(
    asked: Asked,
    inquiry: Inquiry<Answer>,
  ): Inquiry<Asked & Answer> =>
  async (study, follow) => ({
    ...asked,
    ...(await inquiry(study, (progress) =>
      follow({ ...progress, answer: () => ({ ...asked, ...progress.answer() }) }),
    )),
  });
