import { whenOf } from '../../analysis/wording';
import { eventsOf, outcomeOf, type BattleRecord } from '../../engine/record';
import { upTo } from '../../engine/restoration';

/** As `Turn 3, Fire`. */
export function nameOfMoment(record: BattleRecord, moment: number): string {
  const part = upTo(record, moment);
  return outcomeOf(part)
    ? 'The end'
    : whenOf({ ...record.scene, ...eventsOf(part).findLast((event) => event.type === 'phase') });
}
