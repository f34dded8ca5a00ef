import type { BattleRecord } from '../../engine/record';
import { hasParties } from '../../library/rulesets';
import { sendToLab } from './inbox';
import { TaskButton } from './task-button';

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
