import type { BattleRecord } from '../../engine/record';
import { hasParties } from '../../library/rulesets';
import { TaskButton } from '../parts/task-button';
import { sendToLab } from './inbox';

export function SendButton({ record }: { record: BattleRecord }) {
  async function send() {
    const { armyFilesIn } = await import('./army-file');
    sendToLab(await armyFilesIn(record), { setup: record.setup });
  }
  return (
    <TaskButton task={send}>
      Send {hasParties(record.ruleset) ? 'this encounter' : 'these armies'} to the lab
    </TaskButton>
  );
}
