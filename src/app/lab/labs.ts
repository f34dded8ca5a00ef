// A Lab for each game that has been asked about, and the one on show.

import { signal } from '@preact/signals';
import type { TextFile } from '../../library';
import { checkSigned, gameOf } from '../../library/load';
import { DEFAULT_RULESET, type RulesetId } from '../../library/rulesets';
import { Source } from '../../library/source';
import { readAllAs } from '../opening/together';
import { Desk } from './desk';
import { inbox } from './inbox';
import { Lab } from './lab';

export class Labs {
  readonly shown;
  private readonly opened = new Map<RulesetId, Lab>();

  static async open(): Promise<Labs> {
    return new Labs(new Lab(await Desk.open(DEFAULT_RULESET)));
  }

  private constructor(first: Lab) {
    this.shown = signal(first);
    this.opened.set(first.desk.ruleset, first);
  }

  /** Turns to a game's Lab, and does a task there. A fault is shown in whichever is then on show. */
  async visit(game: () => RulesetId | Promise<RulesetId>, task?: (lab: Lab) => Promise<void>): Promise<void> {
    await this.shown.value.attempt(async () => {
      const ruleset = await game();
      const lab = this.opened.get(ruleset) ?? new Lab(await Desk.open(ruleset));
      this.opened.set(ruleset, lab);
      await lab.attempt(async () => {
        await lab.desk.catchUp();
        await task?.(lab);
      });
      this.shown.value = lab;
    });
  }

  /** On coming from another screen, which may have sent something. */
  arrive(): Promise<void> {
    const sent = inbox.peek();
    inbox.value = null;
    if (!sent) return this.visit(() => this.shown.value.desk.ruleset);
    return this.visit(
      () => gameOf(sent.armies[0]!),
      (lab) => lab.receive(sent.armies, sent),
    );
  }

  /** The first file says which game they are for. */
  async openFiles(questionId: string | undefined, given: readonly File[]): Promise<void> {
    await this.shown.value.attempt(async () => {
      const files = await readAllAs(given, 'scenario', 'army', 'rules');
      if (files[0])
        await this.visit(
          () => this.gameFor(files[0]!),
          (lab) => lab.open(lab.question(questionId), files),
        );
    });
  }

  /** A party that names no game is taken for the one on show, if that has parties. */
  private gameFor(file: TextFile): RulesetId {
    const { desk } = this.shown.value;
    const source = Source.parse(file);
    if (source.has('members') && !desk.priced) return source.ruleset ?? desk.ruleset;
    checkSigned(source);
    return source.ruleset ?? DEFAULT_RULESET;
  }
}
