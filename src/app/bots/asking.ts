import { signal } from '@preact/signals';
import { messageOf } from '../words';

/** A question put to the worker: awaited, answered, or failed. */
export class Asking<Answer> {
  readonly answer = signal<Answer | null>(null);
  readonly problem = signal('');

  constructor(question: Promise<Answer>) {
    question.then(
      (answer) => (this.answer.value = answer),
      (error) => (this.problem.value = messageOf(error)),
    );
  }
}
