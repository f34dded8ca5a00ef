// The Lab as it stands. There is one, so its forms and answers are still there after a visit to another screen.

import { signal } from '@preact/signals';
import { decodeFile, type TextFile } from '../../library';
import { kindOf } from '../../library/load';
import { putInForce } from '../rules-in-force';
import type { Desk } from './desk';
import { inbox } from './inbox';
import type { Question } from './question';
import { compareQuestion } from './questions/compare';
import { oddsQuestion } from './questions/odds';
import { optimizeQuestion } from './questions/optimize';
import { priceQuestion } from './questions/price';
import { whatIfQuestion } from './questions/what-if';
import { faultOf, Run } from './run';

export class Lab {
  readonly questions: readonly Question[];
  /** The latest of each question. */
  readonly runs = signal<ReadonlyMap<Question, Run>>(new Map());
  /** With a file or a form. */
  readonly problem = signal('');
  /** How far down the page was when it was left. */
  scrolled = 0;
  private readonly comparing;

  constructor(readonly desk: Desk) {
    this.comparing = compareQuestion(desk);
    const others = [whatIfQuestion, priceQuestion, optimizeQuestion, oddsQuestion];
    this.questions = [this.comparing, ...others.map((make) => make(desk))];
  }

  readonly attempt = async (task: () => Promise<void> | void): Promise<void> => {
    this.problem.value = '';
    try {
      await task();
    } catch (error) {
      this.problem.value = faultOf(error);
    }
  };

  ask(question: Question): void {
    const inquiry = question.inquiry();
    this.runs.value.get(question)?.cancel();
    this.runs.value = new Map(this.runs.value).set(question, new Run(this.desk.terms, inquiry));
  }

  /** Armies sent from another screen begin a new comparison. */
  emptyInbox(): void {
    const ids = inbox.peek().map((file) => this.desk.bring(file));
    if (ids.length === 0) return;
    inbox.value = [];
    this.comparing.start(ids);
    this.runs.value.get(this.comparing)?.cancel();
    this.runs.value = new Map([...this.runs.value].filter(([question]) => question !== this.comparing));
    this.scrolled = 0;
  }

  /** Armies go to the question, a scenario becomes the table, and rules are put in force. */
  async open(question: Question, files: readonly File[]): Promise<void> {
    const armies: TextFile[] = [];
    for (const given of files) {
      const file = decodeFile(given.name, await given.arrayBuffer());
      const kind = kindOf(file);
      if (kind === 'army') armies.push(file);
      else if (kind === 'rules') await putInForce(file);
      else await this.desk.setScenario(file);
    }
    if (armies.length > 0) question.take(armies.map((file) => this.desk.bring(file)));
  }
}
