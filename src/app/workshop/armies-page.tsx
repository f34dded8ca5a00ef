import { SIDES, type Side } from '../../core/side';
import { capitalised, counted } from '../../core/words';
import type { Path } from '../../engine/workshop';
import { isKeyed, isUnder, listIn, withAdded } from '../../library/drafts/paths';
import type { PresetSummary } from '../../library/list-presets';
import type { ArmyReport } from '../../library/rulesets';
import { fieldable } from '../lists/saved';
import { readAs } from '../opening/given-file';
import { FileButton } from '../parts/file-button';
import { SideMark } from '../parts/side-mark';
import type { Bench } from './bench';
import { Faults } from './faults';
import { Choice, Field, Tick } from './fields';
import { takeArmy } from './filing';
import { SquadForm } from './squad-form';

interface Props {
  readonly bench: Bench;
  readonly presets: readonly PresetSummary[];
}

function Roster({ bench, path, report }: { bench: Bench; path: Path; report: ArmyReport }) {
  const lines = bench.kit.workshop.rosterLists.flatMap((list) =>
    listIn(bench.valueAt([...path, list])).map((_, index) => [...path, list, index]),
  );
  return (
    <ul class="muster">
      {report.roster.map(({ title, points, parts }, index) => (
        <li>
          <div>
            <strong>{title}</strong>
            <small>{parts.join(', ').replaceAll(' x ', ' × ')}</small>
          </div>
          {points}
          <button aria-label={`Remove ${title}`} onClick={() => bench.set(lines[index]!, undefined)}>
            Remove
          </button>
        </li>
      ))}
    </ul>
  );
}

function ArmyPanel({ bench, presets, side }: Props & { side: Side }) {
  const { workshop, ruleset } = bench.kit;
  const path = ['sides', side, 'army'];
  const report = bench.review.armies[side];
  const fields = { name: [...path, 'name'], budget: [...path, 'points'] };
  const faults = bench
    .faultsUnder(['sides', side])
    .filter((fault) => ![fields.name, fields.budget].some((field) => isUnder(fault.path, field)));
  const waived = report?.problems.filter((text) => !faults.some(({ reason }) => reason === text)) ?? [];
  const saved = fieldable(ruleset);
  const options = [
    ...saved.map(({ id, name }) => ({ id, name, group: 'Your armies' })),
    ...presets.flatMap((preset) =>
      preset.kind === 'army' && preset.ruleset === ruleset
        ? [
            {
              id: preset.name,
              name: `${preset.title} (${preset.points})`,
              group: capitalised(preset.faction),
            },
          ]
        : [],
    ),
    ...workshop.emptyArmies.map(({ id, name }) => ({ id, name, group: 'An empty army' })),
  ];

  function choose(id: string): void {
    const empty = workshop.emptyArmies.find((one) => one.id === id);
    if (empty) bench.set(path, empty.army);
    else void bench.attempt(() => takeArmy(bench, side, saved.find((one) => one.id === id)?.file ?? id));
  }

  return (
    <section class="force" aria-label={`Side ${side + 1}`}>
      <h2>
        <SideMark side={side} /> {report?.name ?? `Side ${side + 1}`}
        {report && (
          <small>
            {capitalised(report.faction)}, {counted(report.models, 'model')},{' '}
            <strong>{report.points} points</strong>
          </small>
        )}
      </h2>
      <div class="row">
        <Choice label="Replace with" value="" none="Choose an army…" options={options} choose={choose} />
        <FileButton
          label="An army file…"
          open={(file) => void bench.attempt(async () => takeArmy(bench, side, await readAs(file, 'army')))}
        />
      </div>
      {isKeyed(bench.valueAt(path)) && (
        <div class="entries">
          <Field bench={bench} path={fields.name} label="Army name" holds="name" standard={report?.name} />
          <Field bench={bench} path={fields.budget} label="Budget" />
        </div>
      )}
      {report && <Roster bench={bench} path={path} report={report} />}
      <Faults faults={faults} />
      {waived.length > 0 && (
        <details>
          <summary>Army limits that it breaks: {waived.length}</summary>
          <Faults faults={waived.map((reason) => ({ reason }))} />
        </details>
      )}
      {isKeyed(bench.valueAt(path)) && (
        <SquadForm
          bench={bench}
          faction={report?.faction ?? String(bench.valueAt([...path, 'faction']))}
          add={(order) =>
            bench.change(withAdded(bench.draft, [...path, workshop.rosterLists[0]], workshop.squadOf(order)))
          }
        />
      )}
    </section>
  );
}

export const ArmiesPage = ({ bench, presets }: Props) => (
  <div class="form-page">
    <div class="spread">
      {bench.kit.workshop.switches.map(({ id, name, about, standard }) => (
        <div>
          <Tick bench={bench} path={[id]} label={name} standard={standard} />
          <p class="aside">{about}</p>
        </div>
      ))}
    </div>
    <div class="spread">
      {SIDES.map((side) => (
        <ArmyPanel bench={bench} presets={presets} side={side} />
      ))}
    </div>
  </div>
);
