// Whatever has a place on the table: terrain, deployment zones and the objective's zone. And the edits to them.

import { centreOf, type Rect } from '../../core/geometry';
import { INCH } from '../../core/inches';
import { otherSide, SIDES, type Side } from '../../core/side';
import type { DraftObjective, Path } from '../../engine/workshop';
import { draftRectOf } from '../../library/drafts/layout';
import { isUnder, keyOf, withValue } from '../../library/drafts/paths';
import { findName } from '../../library/names';
import type { TerrainKind } from '../../table/terrain';
import type { Bench } from './bench';
import { centredOn, mirrored, moved } from './shapes';

export type Plot = { readonly path: Path; readonly name: string; readonly rect: Rect } & (
  | { readonly kind: 'piece'; readonly index: number }
  | { readonly kind: 'zone'; readonly side: Side }
  | { readonly kind: 'objective' }
);

/** What a drag on the table draws: a kind of terrain, a side's zone, or the objective's. */
export type Tool = TerrainKind | Side | 'objective';

const OBJECTIVE_ZONE = ['objective', 'zone'];

const zonePath = (side: Side): Path => ['sides', side, 'zone'];

export const sideName = ({ review }: Bench, side: Side): string =>
  review.armies[side]?.name ?? `Side ${side + 1}`;

/** The lowest first. */
export function plotsOf(bench: Bench): Plot[] {
  const { zones, objective, terrain } = bench.layout;
  return [
    ...SIDES.map((side): Plot => ({
      kind: 'zone',
      side,
      path: zonePath(side),
      name: `Zone of ${sideName(bench, side)}`,
      rect: zones[side],
    })),
    ...(objective
      ? [{ kind: 'objective', path: OBJECTIVE_ZONE, name: 'Objective zone', rect: objective } as const]
      : []),
    ...terrain.map((rect, index): Plot => ({
      kind: 'piece',
      index,
      path: ['terrain', index],
      name: rect.name,
      rect,
    })),
  ];
}

export const plotAt = (bench: Bench, path: Path | null): Plot | undefined =>
  path ? plotsOf(bench).find((plot) => isUnder(path, plot.path)) : undefined;

/** The size of what a tap puts down. */
export function usualSize(tool: Tool): Pick<Rect, 'width' | 'depth'> {
  if (typeof tool === 'number') return { width: 24 * INCH, depth: 6 * INCH };
  if (tool === 'objective') return { width: 12 * INCH, depth: 12 * INCH };
  return {
    width: (tool === 'building' || tool === 'wall' ? 6 : 4) * INCH,
    depth: (tool === 'wall' ? 0.5 : 4) * INCH,
  };
}

export function place(bench: Bench, path: Path, rect: Rect, run?: string): void {
  const value = { ...(bench.valueAt(path) as object | undefined), ...draftRectOf(rect) };
  bench.change(withValue(bench.draft, path, value), run);
}

function addPiece(bench: Bench, piece: object, rect: Rect): void {
  const path = ['terrain', bench.layout.terrain.length];
  bench.set(path, { ...piece, ...draftRectOf(rect) });
  bench.selected.value = path;
}

export function draw(bench: Bench, tool: Tool, rect: Rect): void {
  if (typeof tool === 'string' && tool !== 'objective') return addPiece(bench, { kind: tool }, rect);
  const path = tool === 'objective' ? OBJECTIVE_ZONE : zonePath(tool);
  if (tool === 'objective' && !bench.draft.objective?.zone)
    chooseObjective(
      bench,
      bench.kit.workshop.objectives.find(({ needs }) => needs.includes('zone'))!.id,
      rect,
    );
  else place(bench, path, rect);
  bench.selected.value = path;
}

/** "Depot" gives "Depot 2", or the next number that no other piece has. */
function freeName({ layout }: Bench, name: string): string {
  const stem = name.replace(/ \d+$/, '');
  const taken = layout.terrain.map((piece) => piece.name);
  let number = 2;
  while (findName(`${stem} ${number}`, taken)) number++;
  return `${stem} ${number}`;
}

/** A mirrored piece goes to the other owner, and a mirrored zone becomes the other side's. */
export function copy(bench: Bench, plot: Plot, mirror: boolean): void {
  const { table } = bench.layout;
  const rect = mirror ? mirrored(plot.rect, table) : moved(plot.rect, { x: INCH, y: INCH }, table);
  if (plot.kind !== 'piece')
    return draw(bench, plot.kind === 'zone' ? otherSide(plot.side) : plot.kind, rect);
  const piece = bench.draft.terrain![plot.index]!;
  const owner = mirror && piece.owner !== undefined ? otherSide(piece.owner) : piece.owner;
  addPiece(bench, { ...piece, name: piece.name && freeName(bench, piece.name), owner }, rect);
}

/** A deployment zone goes back to its usual place, and an objective goes with its zone. */
export function remove(bench: Bench, plot: Plot): void {
  bench.set(plot.kind === 'objective' ? ['objective'] : plot.path, undefined);
  if (plot.kind !== 'zone') bench.selected.value = null;
}

/** The number of the piece that the objective names; -1 if none. */
export const targetOf = ({ layout, draft }: Bench): number =>
  layout.terrain.findIndex(({ name }) => findName(draft.objective?.building ?? '', [name]));

/** The numbers of the pieces that can be destroyed. */
export const targetsOf = ({ layout, review }: Bench): number[] =>
  layout.terrain.flatMap(({ kind }, index) => (review.rulebook.terrain[kind].sp > 0 ? [index] : []));

/** The objective keeps to its building through a change of name. */
export function rename(bench: Bench, index: number, name: string | undefined): void {
  const path = ['terrain', index, 'name'];
  const draft = withValue(bench.draft, path, name);
  const shown = name ?? bench.review.rulebook.terrain[bench.layout.terrain[index]!.kind].name;
  bench.change(
    targetOf(bench) === index ? withValue(draft, ['objective', 'building'], shown) : draft,
    keyOf(path),
  );
}

/** An objective finds its building by name, so one that shares its name is given another. */
export function aimAt(bench: Bench, index: number, objective: DraftObjective): void {
  const { terrain } = bench.layout;
  const { name } = terrain[index]!;
  const shared = terrain.some((other, at) => at !== index && findName(name, [other.name]));
  const building = shared ? freeName(bench, name) : name;
  const draft = shared ? withValue(bench.draft, ['terrain', index, 'name'], building) : bench.draft;
  bench.change({ ...draft, objective: { ...objective, building } });
}

/** Keeps what the new kind can use of the old objective, and fills in the rest. No kind means none. */
export function chooseObjective(bench: Bench, kind: string, zone?: Rect): void {
  const needs = bench.kit.workshop.objectives.find(({ id }) => id === kind)?.needs;
  if (!needs) return bench.set(['objective'], undefined);
  const { table } = bench.layout;
  const known: Partial<DraftObjective> = {
    side: 0,
    share: '50%',
    zone: draftRectOf(zone ?? centredOn(centreOf(table), usualSize('objective'), table)),
    ...bench.draft.objective,
  };
  const objective = { kind, ...Object.fromEntries(needs.map((key) => [key, known[key]])) };
  const [target] = needs.includes('building') ? targetsOf(bench) : [];
  if (target === undefined) bench.set(['objective'], objective);
  else aimAt(bench, target, objective);
}
