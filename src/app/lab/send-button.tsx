import type { BattleRecord } from '../../engine/record';
import { sendToLab } from './inbox';
import { TaskButton } from './task-button';

export const SendButton = ({ record }: { record: BattleRecord }) => (
  <TaskButton task={async () => sendToLab(await (await import('./army-file')).armyFilesIn(record))}>
    Send these armies to the lab
  </TaskButton>
);
