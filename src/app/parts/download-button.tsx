import type { BattleRecord } from '../../engine/record';
import { downloadBattle } from '../download';

export const DownloadButton = ({ record }: { record: BattleRecord }) => (
  <button onClick={() => downloadBattle(record)}>Download battle</button>
);
