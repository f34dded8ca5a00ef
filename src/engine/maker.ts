// What a game of characters tells the character maker, so that one screen serves them all.
// A character is plain JSON, as its line in a party file has it, and is never changed: each field gives a new one.

import type { Dice } from '../core/dice';
import type { Card } from './game';

export type Field<Character = unknown> = {
  readonly label: string;
  /** What it does or costs, in a few words. */
  readonly detail?: string;
} & (
  | {
      readonly kind: 'number';
      readonly value: number;
      readonly least: number;
      readonly most: number;
      set(value: number): Character;
    }
  | {
      readonly kind: 'choice';
      readonly value: string;
      readonly options: readonly (readonly [id: string, label: string])[];
      set(id: string): Character;
    }
  | { readonly kind: 'tick'; readonly value: boolean; set(on: boolean): Character }
  /** A button. `told` says what the dice showed. */
  | { readonly kind: 'roll'; roll(dice: Dice): { readonly character: Character; readonly told: string } }
);

export interface FormSection<Character = unknown> {
  readonly title: string;
  /** Such as "7 of 10 points spent". */
  readonly note?: string;
  readonly fields: readonly Field<Character>[];
}

export interface CharacterSheet {
  /** What it is, such as "Praying Mantis". */
  readonly kind: string;
  readonly art: string;
  readonly card: Card;
  readonly problems: readonly string[];
}

/** Something to settle before a check, such as its difficulty. */
export interface Knob {
  readonly label: string;
  readonly options: readonly string[];
  /** The place among `options` that it starts at. */
  readonly usual: number;
}

/** A roll outside combat. `settings` has a place among the options of each knob. */
export interface Check {
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly knobs: readonly Knob[];
  /** The exact chance, and a line for each roll that makes it up. */
  odds(settings: readonly number[]): { readonly chance: number; readonly lines: readonly string[] };
  roll(
    settings: readonly number[],
    dice: Dice,
  ): { readonly passed: boolean; readonly lines: readonly string[] };
}

/** Every character has these. */
export interface Named {
  readonly name?: string | undefined;
  readonly count: number;
}

/** A party is an army of the game, and so is read and written by its kit. It may have more keys than these. */
export interface Company<Character = Named> {
  readonly name: string;
  readonly members: readonly Character[];
}

/** `setup` gives the figures that a character is judged by. */
export interface Maker<Setup = unknown, Character extends Named = Named> {
  /** With nothing yet rolled or bought. */
  blank(setup: Setup): Character;
  /** A legal one, named, with every choice made by the dice. */
  rolled(setup: Setup, dice: Dice): Character;
  formOf(character: Character, setup: Setup): FormSection<Character>[];
  sheetOf(character: Character, setup: Setup): CharacterSheet;
  checksOf(character: Character, setup: Setup): Check[];
}
