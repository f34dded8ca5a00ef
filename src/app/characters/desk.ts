// The party being edited, and the character in hand.

import { batch, signal } from '@preact/signals';
import { SeededDice } from '../../core/dice';
import type { Company, Named } from '../../engine/maker';
import { randomSeed } from '../begin';
import { ListDesk, type Home } from '../lists/list-desk';
import { notice } from '../lists/notice';
import { copyName } from '../lists/saved';
import { announce } from '../parts/toast';
import type { CharacterGame } from './character-game';

export const freshDice = (): SeededDice => new SeededDice(randomSeed());

/** How many times the dice may try for a name that the party does not have. */
const TRIES_AT_A_NAME = 8;

export class PartyDesk extends ListDesk<Company> {
  /** The place in the party of the character in hand. */
  readonly at = signal(0);

  constructor(
    readonly game: CharacterGame,
    party: Company,
    home: Home,
  ) {
    super('party', party, home);
  }

  get character(): Named {
    return this.list.members[this.at.value]!;
  }

  select(at: number): void {
    this.at.value = Math.min(at, this.list.members.length - 1);
  }

  rename(name: string): void {
    this.take({ ...this.list, name }, 'party');
  }

  /** Says whether it could. */
  change(character: Named, run?: string): boolean {
    return this.take({ ...this.list, members: this.list.members.with(this.at.value, character) }, run);
  }

  add(...characters: readonly Named[]): void {
    const { members } = this.list;
    batch(() => {
      if (this.take({ ...this.list, members: [...members, ...characters] })) this.select(members.length);
    });
  }

  addRolled(): void {
    const { maker, setup } = this.game;
    const dice = freshDice();
    const rolled = Array.from({ length: TRIES_AT_A_NAME }, () => maker.rolled(setup, dice));
    this.add(
      rolled.find(({ name }) => this.list.members.every((other) => other.name !== name)) ?? rolled[0]!,
    );
  }

  duplicate(): void {
    const { character } = this;
    this.add(character.name ? { ...character, name: copyName(character.name) } : character);
  }

  remove(): void {
    const [name, at] = [this.game.nameOf(this.character), this.at.value];
    const undo = () =>
      batch(() => {
        this.step(-1);
        this.select(at);
      });
    if (this.take({ ...this.list, members: this.list.members.toSpliced(at, 1) }))
      announce(notice, `${name} has left the party.`, undo);
  }

  protected recordFor(party: Company): string {
    return this.game.recordFor(party);
  }

  protected reread(party: Company): void {
    this.game.read(this.game.fileOf(party));
  }

  protected turnTo({ members }: Company): void {
    this.at.value = Math.min(this.at.value, members.length - 1);
  }

  private take(party: Company, run?: string): boolean {
    const refusal = JSON.stringify(party) === JSON.stringify(this.list) ? null : this.push(party, run);
    if (refusal) notice.value = { text: refusal, bad: true };
    return !refusal;
  }
}
