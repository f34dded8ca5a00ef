import { bothSides } from '../core/side';
import type { Game } from '../engine/game';
import { digestOf, eventsOf, type BattleRecord } from '../engine/record';
import { logOf } from '../replay/log';
import { namedPlayers } from '../replay/players';
import { foldAll } from '../table/fold';
import { report, type Printing } from './output';

export function headingOf(record: BattleRecord): string {
  const { title, sides } = record.scene;
  const players = namedPlayers(record);
  return `${title}: ${sides[0].name} (${players[0]}) v ${sides[1].name} (${players[1]})`;
}

/** Prints a battle, finished or not, from its stored events alone. */
export function reportBattle(game: Game, record: BattleRecord, options: Printing, more: object = {}): void {
  const { seed } = record;
  const { outcome, turn, turnWord = 'Turn', tokens } = foldAll(record.scene, eventsOf(record));
  const digest = digestOf(record);
  const result = {
    seed,
    winner: outcome?.winner ?? null,
    turns: outcome?.turns ?? turn,
    survivors:
      outcome?.survivors ??
      bothSides((side) => tokens.filter((one) => one.side === side && !one.fallen).length),
    ...(outcome?.losses && { losses: outcome.losses }),
    digest,
    finished: outcome !== null,
    ...more,
  };
  report(options, result, () => [
    headingOf(record),
    ...logOf(record, (event, scene) => game.narrate(event, scene), 'all').flatMap(({ event, text }) =>
      event.type === 'phase' || event.type === 'end' ? ['', text] : [`  ${text}`],
    ),
    ...(outcome ? [] : ['', 'The battle is not over.']),
    `Seed ${seed}, ${turnWord.toLowerCase()} ${result.turns}, survivors ${result.survivors.join(' v ')}, digest ${digest}`,
  ]);
}
