import { digestOf, type BattleRecord } from '../../engine/record';

/** What it takes to play the same battle again, and to know that it is the same. */
export const SmallPrint = ({ record }: { record: BattleRecord }) => (
  <small>
    Seed {record.seed}, digest {digestOf(record)}
  </small>
);
