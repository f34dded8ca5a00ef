// Files that are chosen or dropped, each taken to where its kind is kept.

import { signal } from '@preact/signals';
import type { LoadedScenario, TextFile } from '../../library';
import { hasParties } from '../../library/rulesets';
import { importBattle } from '../begin';
import { loadUnderRules, putInForce, rulesInForce } from '../keeping/rules-in-force';
import { recordOf, SHELVES } from '../keeping/shelf';
import { addressOf, makerAddressOf, REPLAYS } from '../route';
import { messageOf } from '../words';
import { misplaced, readGiven, type Given, type Kind, type TextKind } from './given-file';

/** The backup that the Replays screen is offering to restore. */
export const backupInHand = signal<File | null>(null);

export interface Opener {
  /** The kinds that it takes; all, if it does not say. */
  readonly kinds?: readonly [TextKind, ...Kind[]];
  /** A battle that is not over is played on, and not watched. */
  readonly playsOn?: boolean;
  readonly choose?: (scenario: LoadedScenario) => void;
}

/** What came of it, and its address. */
async function keepArmy(file: TextFile): Promise<[string, string]> {
  const { checkSigned, reach } = await import('../../library/load');
  const { source, id } = await reach('army', file);
  checkSigned(source);
  if (hasParties(id)) {
    const guild = await (await import('../characters/guild')).Guild.load(id);
    return [`is among your ${guild.title} parties`, makerAddressOf(id, guild.admit(file))];
  }
  const [{ Arsenal }, { importArmy }] = await Promise.all([
    import('../armies/armoury'),
    import('../armies/keeping'),
  ]);
  return [
    'is among your armies',
    addressOf('armies', importArmy(await Arsenal.load(rulesInForce.value), file)),
  ];
}

/** What came of it, to follow the file's name, and the way to it. */
async function keep(given: Given, { kinds, playsOn, choose }: Opener): Promise<[string, () => void]> {
  if (kinds && !kinds.includes(given.kind)) throw misplaced(given);
  const goTo = (address: string) => () => void (location.hash = address);
  switch (given.kind) {
    case 'army': {
      const [outcome, address] = await keepArmy(given.file);
      return [outcome, goTo(address)];
    }
    case 'scenario': {
      const scenario = await loadUnderRules(given.file);
      SHELVES.scenario.admit(recordOf({ name: scenario.title, text: given.file.text }));
      return ['is among your scenarios', () => choose?.(scenario)];
    }
    case 'rules':
      await putInForce(given.file);
      return ['is now in force', () => {}];
    case 'battle': {
      const { id, fate, over } = await importBattle(given.file);
      const outcome = fate === 'known' ? 'was already among your replays' : 'is among your replays';
      return [outcome, goTo(addressOf(playsOn && !over ? 'battle' : 'replay', id))];
    }
    case 'backup':
      backupInHand.value = given.file;
      return ['is a backup, which waits in Replays to be restored', goTo(REPLAYS)];
  }
}

export interface Outcome {
  readonly text: string;
  readonly bad: boolean;
}

/** A good file that comes alone is gone to. Otherwise each has a line. */
export async function openFiles(files: readonly File[], opener: Opener): Promise<Outcome | null> {
  const lines: string[] = [];
  let bad = false;
  for (const file of files) {
    try {
      const [outcome, show] = await keep(await readGiven(file, opener.kinds?.[0]), opener);
      if (files.length === 1) show();
      else lines.push(`${file.name} ${outcome}.`);
    } catch (error) {
      bad = true;
      lines.push(messageOf(error));
    }
  }
  return lines.length > 0 ? { text: lines.join('\n'), bad } : null;
}
