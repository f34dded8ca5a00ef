import { askingBy } from '../../analysis/asking';
import { clamp } from '../../core/geometry';
import type { BattleRecord } from '../../engine/record';
import { Workers } from '../workers';
import type { Hand } from './worker';

/** A core is left for the board, where there is one to spare. More than eight take longer to start than they save. */
const usualSize = (): number => clamp((navigator.hardwareConcurrency || 2) - 1, 2, 8);

/** Workers that know one battle. */
export class Analysts extends Workers<Hand> {
  readonly do = askingBy((job) => this.ask((hand) => hand.perform(job)));

  constructor(record: BattleRecord, size = usualSize()) {
    super(
      size,
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      (hand) => hand.begin(record),
    );
  }
}
