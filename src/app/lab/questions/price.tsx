import { signal } from '@preact/signals';
import { counted } from '../../../core/words';
import type { Ware } from '../../../engine/army-kit';
import { price, knownWorth, type Pricing, type Worth } from '../../../lab/price';
import { pointsKitOf } from '../../../lab/study';
import { USUAL } from '../../../lab/usual';
import { Answer } from '../answer';
import { ArmyList, Opponents } from '../army-fields';
import { Behind } from '../behind';
import { BAR_NOTE, EstimateChart } from '../chart';
import type { Desk } from '../desk';
import { bound, Choice, TextField } from '../fields';
import type { Scale } from '../plots';
import type { Question } from '../question';
import type { Run } from '../run';
import { Errors, Tallies } from '../scores';

export const wareOptions = (wares: readonly Ware[]) =>
  wares
    .map(({ id, name, cost }) => [id, `${name}, ${counted(cost, 'point')}`] as const)
    .sort((a, b) => a[1].localeCompare(b[1]));

interface WorthsProps {
  readonly title: string;
  readonly ware: Ware;
  readonly worths: readonly (Worth & { readonly army: string })[];
}

function Worths({ title, ware, worths }: WorthsProps) {
  const scale: Scale = {
    label: 'Points at which it breaks even',
    mark: { value: ware.cost, label: `costs ${ware.cost}` },
    tick: String,
    format: (points) => points.toFixed(1),
  };
  const rows = worths.flatMap((worth) => {
    const told = knownWorth(worth);
    return told ? { label: worth.army, value: told.price, interval: told.interval } : [];
  });
  const untold = worths.flatMap((worth) => (knownWorth(worth) ? [] : worth.army));
  const rest = untold.length > 0 ? ` Too few battles to tell for ${untold.join(', ')}.` : '';
  if (rows.length === 0) return <p class="aside">{title}: too few battles to tell.</p>;
  return (
    <EstimateChart
      title={title}
      note={`Right of the dashed line it is a bargain. ${BAR_NOTE}${rest}`}
      rows={rows.sort((a, b) => b.value - a.value)}
      scale={scale}
    />
  );
}

function View({ answer, run }: { answer: Pricing; run: Run }) {
  const { ware, hosts, opponents } = answer;
  return (
    <Answer run={run} answer={answer}>
      <Errors {...answer} />
      <Worths title={`What ${ware.name} is worth`} ware={ware} worths={[{ ...answer, army: ware.name }]} />
      <div class="abreast">
        <Worths title={`${ware.name}, by the list that it is added to`} ware={ware} worths={hosts} />
        <Worths title={`${ware.name}, by the opponent that it faces`} ware={ware} worths={opponents} />
      </div>
      <Tallies
        run={run}
        caption={`Results of each list with ${ware.name} in it`}
        headings={['List', 'Copies']}
        rows={hosts.map(({ army, count, matchup }) => ({ label: army, more: [String(count)], matchup }))}
      />
      <p class="aside">
        Army limits are waived, so that it is priced by itself. The other battles went to finding the price
        roughly, and to the same lists without it.
      </p>
      <Behind run={run} usual={hosts[0]!.matchup} about={() => `, with ${ware.name} at a trial cost`} />
    </Answer>
  );
}

/** The dearest thing in the first of the usual armies. */
function usualWare({ kit, table, usual: [{ army }] }: Desk): Ware {
  const keys = kit.figuresOf(table, [army]).map(({ key }) => key);
  const wares = pointsKitOf(kit)
    .waresOf(table)
    .toSorted((a, b) => b.cost - a.cost);
  return wares.find(({ id }) => keys.some((key) => key.includes(`.${id}.`))) ?? wares[0]!;
}

export function priceQuestion(desk: Desk): Question<Pricing> {
  const ware = signal(usualWare(desk).id);
  const hosts = signal<readonly string[]>([]);
  const against = signal<readonly string[]>([]);
  const points = signal(String(USUAL.points));
  const battles = signal(String(USUAL.priceBattles));
  return {
    id: 'price',
    name: 'Price',
    asks: 'What is it really worth?',
    promise: [
      'Each list makes room, and plays the same battles three ways: with the thing you are pricing, and with a little and a lot more of its own models.',
      'You get the cost at which taking it and leaving it break even, and the lists and opponents for which that holds.',
    ],
    action: 'Price it',
    take: (ids) => void (hosts.value = [...hosts.value, ...ids]),
    Form: () => (
      <>
        <Choice
          label="Unit or gear"
          options={wareOptions(pointsKitOf(desk.kit).waresOf(desk.table))}
          {...bound(ware)}
        />
        <ArmyList
          desk={desk}
          legend="Tried in"
          each="List"
          ids={hosts}
          none="Every shipped army of these points that can use it."
        />
        <Opponents desk={desk} ids={against} />
        <div class="pair">
          {hosts.value.length === 0 && <TextField label="Points a side" text={points} form="count" />}
          <TextField label="Battles" text={battles} form="count" />
        </div>
      </>
    ),
    inquiry() {
      const lists = desk.armiesOrField(hosts.value, Number(points.value));
      const size = hosts.value.length > 0 ? desk.kit.costOf(lists[0], desk.table) : Number(points.value);
      const asked = {
        ware: desk.bench.value.ware(ware.value),
        hosts: lists,
        against: desk.armiesOrField(against.value, size),
        battles: Number(battles.value),
      };
      return (study, follow) => price(study, asked, follow);
    },
    View,
  };
}
