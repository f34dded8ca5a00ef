// Files that are chosen or dropped, each taken to where its kind is kept.

import { signal } from '@preact/signals';
import type { LoadedScenario, TextFile } from '../../library';
import { hasParties } from '../../library/rulesets';
import { importBattle } from '../begin';
import { loadUnderRules, putInForce, rulesInForce } from '../keeping/rules-in-force';
import { recordOf, SHELVES } from '../keeping/shelf';
import { addressOf, makerAddressOf, REPLAYS } from '../route';
import { messageOf } from '../words';
import { misplaced, type Given, type Kind, type TextKind } from './given-file';
import { readingsOf } from './together';

/** The backup that the Replays screen is offering to restore. */
export const backupInHand = signal<File | null>(null);

interface Opener {
  /** The kinds that it takes; all, if it does not say. */
  readonly kinds?: readonly [TextKind, ...Kind[]];
  /** A battle that is not over is played on, and not watched. */
  readonly playsOn?: boolean;
  readonly choose?: (scenario: LoadedScenario) => void;
}

interface Opened {
  /** What came of it, to follow the file's name. */
  readonly outcome: string;
  readonly show: () => void;
}

const at = (address: string, outcome: string): Opened => ({ outcome, show: () => (location.hash = address) });

async function keepArmy(file: TextFile): Promise<Opened> {
  const { checkSigned, reach } = await import('../../library/load');
  const { source, id } = await reach('army', file);
  checkSigned(source);
  if (hasParties(id)) {
    const characters = await (await import('../characters/character-game')).CharacterGame.load(id);
    return at(makerAddressOf(id, characters.admit(file)), `is among your ${characters.title} parties`);
  }
  const { Arsenal, importArmy } = await import('../armies/armoury');
  const arsenal = await Arsenal.load(rulesInForce.value);
  return at(addressOf('armies', importArmy(arsenal, file)), 'is among your armies');
}

async function keep(given: Given, { kinds, playsOn, choose }: Opener): Promise<Opened> {
  if (kinds && !kinds.includes(given.kind)) throw misplaced(given);
  switch (given.kind) {
    case 'army':
      return keepArmy(given.file);
    case 'scenario': {
      const scenario = await loadUnderRules(given.file);
      SHELVES.scenario.admit(recordOf({ name: scenario.title, text: given.file.text }));
      return { outcome: 'is among your scenarios', show: () => choose?.(scenario) };
    }
    case 'rules':
      await putInForce(given.file);
      return { outcome: 'is now in force', show: () => {} };
    case 'battle': {
      const { id, fate, over } = await importBattle(given.file);
      const outcome = fate === 'known' ? 'was already among your replays' : 'is among your replays';
      return at(addressOf(playsOn && !over ? 'battle' : 'replay', id), outcome);
    }
    case 'backup':
      backupInHand.value = given.file;
      return at(REPLAYS, 'is a backup, which waits in Replays to be restored');
  }
}

export interface Outcome {
  readonly text: string;
  readonly bad: boolean;
}

/** A good file that comes alone is gone to. Otherwise each has a line. */
export async function openFiles(files: readonly File[], opener: Opener): Promise<Outcome | null> {
  const lines: string[] = [];
  const shows: (() => void)[] = [];
  for await (const read of readingsOf(files, opener.kinds?.[0])) {
    try {
      const given = await read();
      const { outcome, show } = await keep(given, opener);
      lines.push(`${given.file.name} ${outcome}.`);
      shows.push(show);
    } catch (error) {
      lines.push(messageOf(error));
    }
  }
  const bad = shows.length < lines.length;
  if (bad || lines.length > 1) return { text: lines.join('\n'), bad };
  shows[0]?.();
  return null;
}
