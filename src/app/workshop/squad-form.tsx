import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import { sumBy } from '../../core/sums';
import type { Recruit, SquadOrder } from '../../engine/workshop';
import type { Bench } from './bench';
import { Choice } from './fields';

const USUAL_COUNT = 3;

const priced = (recruits: readonly Recruit[]) =>
  recruits.map((one) => ({ ...one, name: `${one.name} (${one.cost})` }));

interface Props {
  readonly bench: Bench;
  readonly faction: string;
  readonly add: (order: SquadOrder) => void;
}

export function SquadForm({ bench, faction, add }: Props) {
  const { units, gear } = bench.review.rulebook;
  const countId = useId();
  const unitId = useSignal('');
  const count = useSignal(String(USUAL_COUNT));
  const gearIds = useSignal<readonly string[]>([]);
  const people = bench.kit.workshop.emptyArmies.find(({ id }) => id === faction)?.name;
  const unit =
    units.find(({ id }) => id === unitId.value) ?? units.find(({ group }) => group === people) ?? units[0]!;
  const carried = gearIds.value.flatMap((id) => gear.filter((item) => item.id === id));
  const each = sumBy([unit, ...carried], ({ cost }) => cost);
  return (
    <form
      class="addition"
      aria-label="Add a squad"
      onSubmit={(event) => {
        event.preventDefault();
        add({ unit: unit.id, count: Number(count.value), gear: carried.map(({ id }) => id) });
      }}
    >
      <h3>Add a squad</h3>
      <div class="entries">
        <div class="labelled">
          <label for={countId}>Models</label>
          <input
            id={countId}
            required
            inputMode="numeric"
            pattern="[1-9][0-9]?"
            title="From 1 to 99"
            value={count.value}
            onInput={({ currentTarget }) => (count.value = currentTarget.value)}
          />
        </div>
        <Choice label="Unit" value={unit.id} options={priced(units)} choose={(id) => (unitId.value = id)} />
        {[...carried, undefined].map((item, slot) => (
          <Choice
            label={slot === 0 ? 'Each carries' : 'And'}
            value={item?.id ?? ''}
            none="Nothing"
            options={priced(gear)}
            choose={(id) =>
              (gearIds.value = carried.map((one) => one.id).toSpliced(slot, 1, ...(id ? [id] : [])))
            }
          />
        ))}
      </div>
      <div class="row">
        <button>Add squad</button>
        <small>{each * (Number(count.value) || 0)} points</small>
      </div>
    </form>
  );
}
