import { price as priceOf, knownWorth, type Worth } from '../../lab/price';
import { armiesOr, ask, basisLines, pointsBenchFor, reportTrouble, type LabOptions } from '../ask';
import { columns } from '../output';
import { show } from '../show';

export interface PriceOptions extends LabOptions {
  readonly in?: readonly string[];
  readonly points: number;
  readonly battles: number;
}

function cells(worth: Worth & { army: string }): string[] {
  const told = knownWorth(worth);
  return [
    `  ${worth.army}`,
    told?.price.toFixed(1) ?? '?',
    told?.interval.map((end) => end.toFixed(1)).join(' to ') ?? 'too few battles to tell',
  ];
}

export async function price(wareName: string, options: PriceOptions): Promise<void> {
  const bench = await pointsBenchFor(options, options.in);
  const ware = bench.ware(wareName);
  const hosts = armiesOr(bench, options.in, options.points);
  const against = armiesOr(
    bench,
    options.against,
    options.in ? bench.kit.costOf(hosts[0], bench.tables[0]) : options.points,
  );
  const answer = await ask(bench, options, (study, follow) =>
    priceOf(study, { ware, hosts, against, battles: options.battles }, follow),
  );
  if (!answer) return;
  const row = (part: string, army: string, { price, interval }: Worth) => ({
    part,
    army,
    price,
    low: interval?.[0] ?? null,
    high: interval?.[1] ?? null,
  });
  show(options, {
    data: answer,
    rows: [
      row('overall', '', answer),
      ...answer.hosts.map((host) => row('in', host.army, host)),
      ...answer.opponents.map((opponent) => row('against', opponent.army, opponent)),
    ],
    lines: () => [
      answer.verdict,
      '',
      ...columns([
        ['When added to this list', 'Points it is worth', '95% interval'],
        ...answer.hosts.map(cells),
        [''],
        ['When facing this opponent'],
        ...answer.opponents.map(cells),
      ]),
      `${answer.battles} battles, with the army limits waived so that it is priced by itself.`,
      ...basisLines(answer.basis),
    ],
  });
  reportTrouble(
    [],
    answer.hosts.flatMap(({ matchup }) => matchup.failures),
    answer.errors,
  );
}
