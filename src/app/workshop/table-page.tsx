import { useSignal, type Signal } from '@preact/signals';
import { centreOf } from '../../core/geometry';
import { toInches } from '../../core/inches';
import { SIDES } from '../../core/side';
import { keyOf } from '../../library/drafts/paths';
import { TERRAIN_KINDS } from '../../table/terrain';
import { TERRAIN_COLOURS } from '../../tabletop/palette';
import { SideMark } from '../parts/side-mark';
import type { Bench } from './bench';
import { Choice, Field } from './fields';
import { ObjectivePanel } from './objective-panel';
import { PlotPanel } from './plot-panel';
import { draw, plotAt, plotsOf, usualSize, type Tool } from './plots';
import { centredOn } from './shapes';
import { measuresOf, TableView } from './table-view';

function Tools({ bench, tool }: { bench: Bench; tool: Signal<Tool | null> }) {
  const { table } = bench.layout;
  const propsOf = (one: Tool) => ({
    'aria-pressed': tool.value === one,
    onClick({ detail }: MouseEvent) {
      // A press from the keyboard has no pointer to draw with.
      if (detail === 0) {
        draw(bench, one, centredOn(centreOf(table), usualSize(one), table));
        requestAnimationFrame(() => document.querySelector<HTMLElement>('.plot[aria-pressed=true]')?.focus());
      }
      tool.value = detail === 0 || tool.value === one ? null : one;
    },
  });
  return (
    <div class="row tools" role="group" aria-label="Draw">
      <strong>Draw</strong>
      {TERRAIN_KINDS.map((kind) => (
        <button {...propsOf(kind)}>
          <span class="swatch" style={{ background: TERRAIN_COLOURS[kind] }} />
          {bench.review.rulebook.terrain[kind].name}
        </button>
      ))}
      {SIDES.map((side) => (
        <button {...propsOf(side)}>
          <SideMark side={side} /> Zone {side + 1}
        </button>
      ))}
      <button {...propsOf('objective')}>
        <span class="swatch" />
        Objective
      </button>
    </div>
  );
}

function ScenarioPanel({ bench }: { bench: Bench }) {
  const { table, turns } = bench.kit.workshop;
  return (
    <section>
      <h2>Scenario</h2>
      <div class="entries">
        <Field
          bench={bench}
          path={['name']}
          label="Title"
          holds="name"
          standard={bench.review.scenario?.title}
        />
        <Field bench={bench} path={['table', 'width']} label="Table width" standard={toInches(table.width)} />
        <Field bench={bench} path={['table', 'depth']} label="Table depth" standard={toInches(table.depth)} />
        <Field bench={bench} path={['turns']} label="Turns" standard={turns} />
        <Field bench={bench} path={['briefing']} label="Briefing" holds="prose" standard="The story so far" />
      </div>
    </section>
  );
}

export function TablePage({ bench }: { bench: Bench }) {
  const tool = useSignal<Tool | null>(null);
  const plots = plotsOf(bench);
  const plot = plotAt(bench, bench.selected.value);
  return (
    <div class="table-page">
      <div class="easel">
        <Tools bench={bench} tool={tool} />
        <TableView bench={bench} tool={tool} />
        <p class="aside">
          {tool.value === null ? (
            <>
              Drag a thing to move it, or its handles to resize it.{' '}
              <span class="keys">
                Arrows move, <kbd>Shift</kbd> and arrows resize, <kbd>D</kbd> duplicates, <kbd>M</kbd>{' '}
                mirrors, <kbd>Delete</kbd> removes.
              </span>
            </>
          ) : (
            'Drag on the table to draw it, or tap for one of the usual size.'
          )}
        </p>
      </div>
      <div class="margin">
        <section>
          <h2>On the table</h2>
          <Choice
            label="Selected"
            value={plot ? keyOf(plot.path) : ''}
            none="Nothing"
            options={plots.map(({ path, name, rect }) => ({
              id: keyOf(path),
              name: `${name}, ${measuresOf(bench, rect)}`,
            }))}
            choose={(key) =>
              (bench.selected.value = plots.find(({ path }) => keyOf(path) === key)?.path ?? null)
            }
          />
          {plot && <PlotPanel key={keyOf(plot.path)} bench={bench} plot={plot} />}
        </section>
        <ScenarioPanel bench={bench} />
        <ObjectivePanel bench={bench} />
      </div>
    </div>
  );
}
