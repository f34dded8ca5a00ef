// The thing selected on the table, in figures.

import { toInches } from '../../core/inches';
import { SIDES } from '../../core/side';
import type { Named, Path } from '../../engine/workshop';
import { draftRectOf } from '../../library/drafts/layout';
import { keyOf, withValue } from '../../library/drafts/paths';
import { TERRAIN_KINDS, type TerrainKind } from '../../table/terrain';
import type { Bench } from './bench';
import { Choice, Field, OwnFaults } from './fields';
import { copy, remove, rename, sideName, type Plot } from './plots';

const MEASURES = { x: 'Across (x)', y: 'Down (y)', width: 'Width', depth: 'Depth' } as const;

export const sideOptions = (bench: Bench): Named[] =>
  SIDES.map((side) => ({ id: String(side), name: `${side + 1}: ${sideName(bench, side)}` }));

function Measures({ bench, plot: { path, rect } }: { bench: Bench; plot: Plot }) {
  const whole = (bench.valueAt(path) as object | undefined) ?? draftRectOf(rect);
  return (Object.keys(MEASURES) as (keyof typeof MEASURES)[]).map((key) => {
    const shown = toInches(rect[key]);
    // A rectangle needs all four, so a field left empty keeps what it had.
    const write = (value: unknown = shown) =>
      bench.change(withValue(bench.draft, path, { ...whole, [key]: value }), keyOf([...path, key]));
    return <Field bench={bench} path={[...path, key]} label={MEASURES[key]} standard={shown} write={write} />;
  });
}

function PieceFields({ bench, path, index }: { bench: Bench; path: Path; index: number }) {
  const piece = bench.draft.terrain![index]!;
  const { terrain } = bench.review.rulebook;
  const standard = terrain[piece.kind];
  return (
    <>
      <Field
        bench={bench}
        path={[...path, 'name']}
        label="Name"
        holds="name"
        standard={standard.name}
        write={(name) => rename(bench, index, name?.toString())}
      />
      <Choice
        label="Kind"
        value={piece.kind}
        options={TERRAIN_KINDS.map((id) => ({ id, name: terrain[id].name }))}
        choose={(kind) =>
          bench.set(path, { ...piece, kind, sp: terrain[kind as TerrainKind].sp > 0 ? piece.sp : undefined })
        }
      />
      <Field bench={bench} path={[...path, 'height']} label="Height" standard={standard.height} />
      {(standard.sp > 0 || piece.sp !== undefined) && (
        <Field bench={bench} path={[...path, 'sp']} label="SP" standard={standard.sp} />
      )}
      <Choice
        label="Owner"
        value={String(piece.owner ?? '')}
        none="Nobody"
        options={sideOptions(bench)}
        choose={(side) => bench.set([...path, 'owner'], side ? Number(side) : undefined)}
      />
    </>
  );
}

export const PlotPanel = ({ bench, plot }: { bench: Bench; plot: Plot }) => (
  <>
    <OwnFaults bench={bench} path={plot.path} />
    <div class="entries">
      <Measures bench={bench} plot={plot} />
      {plot.kind === 'piece' && <PieceFields bench={bench} path={plot.path} index={plot.index} />}
    </div>
    <div class="row">
      {plot.kind === 'piece' && <button onClick={() => copy(bench, plot, false)}>Duplicate</button>}
      <button title="Through the centre of the table" onClick={() => copy(bench, plot, true)}>
        {{ piece: 'Mirror a copy', zone: 'Mirror for the other side', objective: 'Mirror' }[plot.kind]}
      </button>
      <button class="drastic" onClick={() => remove(bench, plot)}>
        {plot.kind === 'zone' ? 'Reset' : 'Delete'}
      </button>
    </div>
  </>
);
