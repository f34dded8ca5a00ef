import { fromInches } from '../../core/inches';
import { atLeast, formatChance, meanOf } from '../../core/odds';
import { counted } from '../../core/words';
import { BadClash } from '../../engine/army-kit';
import { pointsBenchFor, type TableOptions } from '../ask';
import { BadCall, columns } from '../output';
import { show } from '../show';

export interface OddsOptions extends TableOptions {
  readonly range: number;
  readonly close?: boolean;
  readonly cover?: boolean;
}

const MOST_MODELS = 60;
const BAR_WIDTH = 40;

const IMPROVISED = /^\d+\s/;

const armyIn = (written: string): string => written.replace(/:\d+$/, '');

/** `5 drone+pulse-gun, 1 monarch`; or an army, with `:2` for the second line of its roster. */
function forceOf(bench: Awaited<ReturnType<typeof pointsBenchFor>>, written: string): unknown {
  const { kit } = bench;
  const [table] = bench.tables;
  if (IMPROVISED.test(written)) {
    const lines = written.split(',').map((part) => {
      const [, count = '1', names = ''] = /^\s*(?:(\d+)\s+(?:[x×]\s+)?)?(.*)$/s.exec(part)!;
      if (Number(count) < 1 || Number(count) > MOST_MODELS)
        throw new BadCall(`Give from 1 to ${MOST_MODELS} of each model.`);
      return { count: Number(count), wares: names.split('+').map((name) => bench.ware(name).id) };
    });
    return kit.improvised(table, lines);
  }
  const line = /:(\d+)$/.exec(written)?.[1];
  const army = bench.army(armyIn(written));
  const lines = kit.rosterOf(army, table).length;
  if (line === undefined) return army;
  if (Number(line) < 1 || Number(line) > lines)
    throw new BadCall(
      `${kit.nameOf(army)} has ${counted(lines, 'squad or vehicle', 'squads and vehicles')}; \`hivefront army\` lists them.`,
    );
  return kit.partOf(army, Number(line) - 1);
}

function tableOf(title: string, chances: readonly number[]): string[] {
  const rowOf = (chance: number, amount: number) => [
    `${amount}`,
    formatChance(chance),
    formatChance(atLeast(chances, amount)),
    '#'.repeat(Math.round((BAR_WIDTH * chance) / Math.max(...chances))),
  ];
  const rows = chances.flatMap((chance, amount) => (chance > 0 ? [rowOf(chance, amount)] : []));
  return ['', ...columns([[title, 'Chance', 'At least'], ...rows])];
}

export async function odds(attackers: string, targets: string, options: OddsOptions): Promise<void> {
  const bench = await pointsBenchFor(
    options,
    [attackers, targets].filter((each) => !IMPROVISED.test(each)).map(armyIn),
  );
  const clash = { range: options.close ? null : fromInches(options.range), cover: options.cover ?? false };
  let found;
  try {
    found = bench.kit.oddsOf(bench.tables[0], forceOf(bench, attackers), forceOf(bench, targets), clash);
  } catch (error) {
    throw error instanceof BadClash ? new BadCall(error.message) : error;
  }
  const { damage, kills, lines } = found;
  const where = options.close
    ? 'in close combat'
    : `at ${options.range}"${clash.cover ? ', against cover' : ''}`;
  show(options, {
    data: { damage, kills, meanDamage: meanOf(damage), meanKills: meanOf(kills), attacks: lines },
    rows: Object.entries({ damage, kills }).flatMap(([of, chances]) =>
      chances.map((chance, amount) => ({ of, amount, chance, atLeast: atLeast(chances, amount) })),
    ),
    lines: () => [
      `One round ${where} does ${meanOf(damage).toFixed(2)} damage and kills ${meanOf(kills).toFixed(2)}, on average.`,
      ...lines.map((line) => `  ${line}`),
      ...tableOf('Kills', kills),
      ...tableOf('Damage', damage),
    ],
  });
}
