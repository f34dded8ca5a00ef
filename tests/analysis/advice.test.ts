import { expect, test } from 'vitest';
import { Analyst } from '../../src/analysis/analyst';
import { adviceOf } from '../../src/analysis/wording';
import { loadScenario } from '../../src/library';
import { playedOut } from '../replay/played';

test('advice to deploy says where', async () => {
  const scenario = await loadScenario('first-contact');
  const { record } = playedOut(scenario, 1);
  const step = record.steps.findIndex(({ events }) => events[0]?.type === 'place');
  const { command } = record.steps[step]!;
  const explained = new Analyst(scenario.game, record).explain(step, command);
  const better = {
    ...explained,
    side: 0,
    moment: step,
    command,
    chances: { made: 0.3, instead: 0.6 },
  } as const;
  expect(adviceOf(better, record.scene)).toMatch(
    /deploying differently \(ending about \d+" from the left edge and \d+" from the top\), which/,
  );
});
