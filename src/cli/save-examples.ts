// `compare --save`: the battles behind each score, as files in a folder.

import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bothSides } from '../core/side';
import { Battle } from '../engine/battle';
import type { Comparison } from '../lab/compare';
import { battleOf } from '../lab/pairs';
import type { Workbench } from '../library/workbench';
import { writeBattle } from '../replay/battle-file';
import { writeNew } from './files';
import { BadCall, warn } from './output';

/** Makes it if need be, and gives the highest number of a matchup that is saved in it. */
export function makeFolder(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true });
    const numbers = readdirSync(folder).map((name) =>
      Number(/^(\d{1,9})-[a-z-]+\.json$/i.exec(name)?.[1] ?? 0),
    );
    return numbers.reduce((most, number) => Math.max(most, number), 0);
  } catch {
    throw new BadCall(`--save: the folder ${folder} cannot be made.`);
  }
}

/** Files are named by a number for the matchup, after any already there, and never by an army's name, which may be anything. */
export function saveExamples({ game, kit }: Workbench, { matchups }: Comparison, folder: string): void {
  const first = makeFolder(folder) + 1;
  for (const [index, { examples, fixture }] of matchups.entries()) {
    for (const [kind, { pair, swapped }] of Object.entries(examples)) {
      const { setup, seed, players } = battleOf(kit, fixture, pair, swapped);
      const battle = new Battle(game.rules, setup, seed, players);
      battle.finishWith(bothSides((side) => game.bots[players[side]]!));
      const name = `${first + index}-${kind.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}.json`;
      writeNew(join(folder, name), writeBattle(battle.record));
    }
  }
  const numbers = matchups.length === 1 ? first : `${first} to ${first + matchups.length - 1}`;
  warn(
    `The battles behind each score are in ${folder}, numbered ${numbers}; \`hivefront replay\` or the app shows them.`,
  );
}
