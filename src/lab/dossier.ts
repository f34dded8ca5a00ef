// All that is kept of a run of battles. It is whole numbers of a fixed size, so it adds up the same
// however the run is shared out, and does not grow with it. Of each `Pair`, the first is the army studied.

import type { Rect } from '../core/geometry';
import { bothSides, type Pair } from '../core/side';
import type { Service } from '../engine/army-kit';
import type { Outcome, Scene } from '../table/scene';
import { befell, byPeril, PERILS, type ByPeril } from './risk';
import { firstFailures, type Failure } from './tally';

/** The death map has this many squares along each edge of a table. */
export const MAP_SQUARES = 24;

/** Margins of victory are sorted into this many bands. */
const BANDS = 10;

/** One battle of a fixture. `margin` is the percentage of its points that the winner had left, less the loser's. */
export interface Example {
  readonly pair: number;
  readonly swapped: boolean;
  readonly margin: number;
}

export interface Band {
  count: number;
  /** The earliest. */
  example: Example | null;
}

export interface UnitTotals {
  fielded: number;
  cost: number;
  damage: number;
  destroyed: number;
  survived: number;
}

export interface DossierData {
  wins: number;
  losses: number;
  draws: number;
  errors: number;
  failures: readonly Failure[];
  /** How many battles lasted each number of turns. */
  readonly turns: number[];
  readonly units: Pair<[label: string, totals: UnitTotals][]>;
  /** By table, then army: deaths in each square, row by row. On a symmetric table the army studied starts on the first side. */
  readonly deaths: Pair<number[]>[];
  /** The wins and then the losses, from the narrowest band to the widest. */
  readonly bands: Pair<Band[]>;
  /** Of parties: the pairs in which it befell them in no battle, in one, and in both. */
  readonly perils: Pair<ByPeril<number[]>>;
}

export interface Size extends Pick<Rect, 'width' | 'depth'> {
  /** Its terrain is the same from both ends, so a battle can be turned half round to fit the map. */
  readonly symmetric: boolean;
}

export function sizeOf({ width, depth, terrain, landmarks }: Scene): Size {
  const patches = landmarks.flatMap(({ look, shape }) =>
    look && shape.kind === 'rect' ? { ...shape, kind: look } : [],
  );
  const pieces = [...terrain, ...patches];
  const symmetric = pieces.every((piece) =>
    pieces.some(
      (twin) =>
        twin.kind === piece.kind &&
        twin.width === piece.width &&
        twin.depth === piece.depth &&
        twin.x + piece.x + piece.width === width &&
        twin.y + piece.y + piece.depth === depth,
    ),
  );
  return { width, depth, symmetric };
}

const order = ({ pair, swapped }: Example): number => 2 * pair + Number(swapped);

const earlier = (one: Example | null, other: Example | null): Example | null =>
  !one || (other && order(other) < order(one)) ? other : one;

export class Dossier {
  readonly data: DossierData;

  constructor(private readonly tables: readonly Size[]) {
    this.data = {
      wins: 0,
      losses: 0,
      draws: 0,
      errors: 0,
      failures: [],
      turns: [],
      units: [[], []],
      deaths: tables.map(() => bothSides(() => new Array<number>(MAP_SQUARES * MAP_SQUARES).fill(0))),
      bands: bothSides(() => Array.from({ length: BANDS }, () => ({ count: 0, example: null }))),
      perils: bothSides(() => byPeril(() => [0, 0, 0])),
    };
  }

  /** Returns the score of the army studied. */
  add(
    { pair, swapped, table }: Omit<Example, 'margin'> & { table: number },
    outcome: Outcome,
    services: readonly Service[],
  ): number {
    const { data } = this;
    const { width, depth, symmetric } = this.tables[table]!;
    const square = (share: number) =>
      Math.min(MAP_SQUARES - 1, Math.floor((swapped && symmetric ? 1 - share : share) * MAP_SQUARES));
    const total = [0, 0];
    const left = [0, 0];
    for (const { side, label, cost, damage, destroyed, survived, fellAt } of services) {
      const army = swapped ? 1 - side : side;
      this.addUnit(army, label, { fielded: 1, cost, damage, destroyed, survived: Number(survived) });
      total[army]! += cost;
      if (survived) left[army]! += cost;
      if (fellAt)
        data.deaths[table]![army]![square(fellAt.y / depth) * MAP_SQUARES + square(fellAt.x / width)]!++;
    }
    this.addTurns(outcome.turns, 1);
    if (outcome.winner === null) {
      data.draws++;
      return 0.5;
    }
    const winner = swapped ? 1 - outcome.winner : outcome.winner;
    const share = (army: number) => left[army]! / (total[army]! || 1);
    const margin = Math.round(100 * (share(winner) - share(1 - winner))) | 0;
    const band = data.bands[winner]![Math.max(0, Math.min(BANDS - 1, Math.floor((margin * BANDS) / 100)))]!;
    band.count++;
    band.example = earlier(band.example, { pair, swapped, margin });
    data[winner === 0 ? 'wins' : 'losses']++;
    return 1 - winner;
  }

  /** Once both battles of a pair have finished. */
  addPair({ losses }: Outcome, { losses: swapped }: Outcome): void {
    if (!losses || !swapped) return;
    for (const army of [0, 1])
      for (const peril of PERILS) {
        const times = Number(befell(peril, losses[army]!)) + Number(befell(peril, swapped[1 - army]!));
        this.data.perils[army]![peril][times]!++;
      }
  }

  addFailure(failure: Failure): void {
    this.data.errors++;
    this.data.failures = firstFailures([...this.data.failures, failure]);
  }

  merge(other: DossierData): void {
    const { data } = this;
    for (const count of ['wins', 'losses', 'draws', 'errors'] as const) data[count] += other[count];
    data.failures = firstFailures([...data.failures, ...other.failures]);
    other.turns.forEach((count, turns) => this.addTurns(turns, count));
    for (const army of [0, 1]) {
      for (const [label, totals] of other.units[army]!) this.addUnit(army, label, totals);
      other.deaths.forEach((maps, table) =>
        maps[army]!.forEach((count, at) => (data.deaths[table]![army]![at]! += count)),
      );
      for (const peril of PERILS)
        other.perils[army]![peril].forEach((pairs, times) => (data.perils[army]![peril][times]! += pairs));
      other.bands[army]!.forEach(({ count, example }, index) => {
        const band = data.bands[army]![index]!;
        band.count += count;
        band.example = earlier(band.example, example);
      });
    }
  }

  private addTurns(turns: number, count: number): void {
    while (this.data.turns.length <= turns) this.data.turns.push(0);
    this.data.turns[turns]! += count;
  }

  private addUnit(army: number, label: string, more: UnitTotals): void {
    const units = this.data.units[army]!;
    const totals = units.find(([known]) => known === label)?.[1];
    if (!totals) return void units.push([label, { ...more }]);
    totals.fielded += more.fielded;
    totals.cost += more.cost;
    totals.damage += more.damage;
    totals.destroyed += more.destroyed;
    totals.survived += more.survived;
  }
}
