// One game's Lab as it stands. It is kept, so its forms and answers are still there after a visit to another screen.

import { signal } from '@preact/signals';
import type { TextFile } from '../../library';
import { kindOf } from '../../library/load';
import { putInForce } from '../keeping/rules-in-force';
import type { Desk } from './desk';
import type { Occasion } from './inbox';
import type { Question } from './question';
import { compareQuestion } from './questions/compare';
import { oddsQuestion } from './questions/odds';
import { optimizeQuestion } from './questions/optimize';
import { priceQuestion } from './questions/price';
import { simulateQuestion } from './questions/simulate';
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

  constructor(readonly desk: Desk) {
    const simulating = simulateQuestion(desk, (task) => void this.attempt(task));
    const [comparing, whatIf] = [compareQuestion(desk), whatIfQuestion(desk)];
    this.questions = desk.priced
      ? [comparing, whatIf, priceQuestion(desk), optimizeQuestion(desk), oddsQuestion(desk), simulating]
      : [simulating, comparing, whatIf];
  }

  /** Or the first, if this game has no such question. */
  question(id: string | undefined): Question {
    return this.questions.find((each) => each.id === id) ?? this.questions[0]!;
  }

  readonly complain = (error: unknown): void => void (this.problem.value = faultOf(error));

  readonly attempt = async (task: () => Promise<void> | void): Promise<void> => {
    this.problem.value = '';
    try {
      await task();
    } catch (error) {
      this.complain(error);
    }
  };

  ask(question: Question): void {
    const inquiry = question.inquiry();
    this.runs.value.get(question)?.cancel();
    this.runs.value = new Map(this.runs.value).set(question, new Run(this.desk.terms, inquiry));
  }

  /** Armies sent from another screen begin a new comparison and a new simulation. */
  async receive(armies: readonly TextFile[], occasion: Occasion): Promise<void> {
    if (occasion.scenario) await this.desk.setScenario(occasion.scenario);
    const ids = armies.map((file) => this.desk.bring(file));
    const runs = new Map(this.runs.value);
    for (const question of this.questions.filter((each) => each.start)) {
      question.start!(ids, occasion);
      runs.get(question)?.cancel();
      runs.delete(question);
    }
    this.runs.value = runs;
    this.scrolled = 0;
  }

  /** Armies go to the question, a scenario becomes the table, and rules are put in force. */
  async open(question: Question, files: readonly TextFile[]): Promise<void> {
    const armies: TextFile[] = [];
    for (const file of files) {
      const kind = kindOf(file);
      if (kind === 'army') armies.push(file);
      else if (kind === 'rules') await putInForce(file);
      else {
        await this.desk.setScenario(file);
        if (question.ownScenario) question.take([]);
      }
    }
    if (armies.length > 0) question.take(armies.map((file) => this.desk.bring(file)));
  }
}
