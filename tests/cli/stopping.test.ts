// A batch that is cut short, by Ctrl-C or by a crash, still gives what was finished.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, folder, json, save } from './hivefront';

// A copy of the command, whose workers do as MISHAP says at task number AT.
cpSync(dirname(COMMAND), join(folder, 'cli'), { recursive: true });
symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
save('package.json', '{ "type": "module" }');
for (const worker of ['simulate-worker', 'lab-worker']) {
  renameSync(join(folder, `cli/${worker}.js`), join(folder, `cli/real-${worker}.js`));
  save(
    `cli/${worker}.js`,
    `import play from './real-${worker}.js';
    const never = () => new Promise(() => {});
    const mishaps = {
      interrupt: () => (process.kill(process.pid, 'SIGINT'), never()),
      throw: () => (setTimeout(() => { throw new Error('Out of bricks'); }), never()),
      exit: () => process.exit(3),
    };
    if (process.env.MISHAP === 'load') throw new Error('Out of bricks');
    let tasks = 0;
    export default (task) => (++tasks === Number(process.env.AT) ? mishaps[process.env.MISHAP]() : play(task));`,
  );
}

async function cutShort(call: string, mishap: string, at = 4) {
  const words = `${call} --seed 1 --workers 1 --json`.split(' ');
  const child = spawn(process.execPath, [join(folder, 'cli/hivefront.js'), ...words], {
    env: { ...process.env, MISHAP: mishap, AT: String(at) },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  expect(stderr).toContain('Stopped early');
  expect(stderr).not.toMatch(/^\s+at /m);
  return { status, stderr, answer: JSON.parse(stdout) };
}

const ENDLESS = 'simulate first-contact --battles 1000000000';

test('Ctrl-C in simulate gives the battles that were played, without waiting for the rest', async () => {
  const { status, answer } = await cutShort(ENDLESS, 'interrupt');
  expect({ status, cancelled: answer.cancelled }).toEqual({ status: 130, cancelled: true });
  const { seconds, cancelled, ...whole } = json(
    `simulate first-contact --battles ${answer.battles} --seed 1`,
  );
  expect(answer).toMatchObject(whole);
});

test('Ctrl-C in whatif leaves every value with the same pairs', async () => {
  // Three values for each of two shares make six tasks a round.
  const { status, answer } = await cutShort(
    'whatif reaping-host biogiant.hp=1,30 --against long-watch',
    'interrupt',
    8,
  );
  expect(status).toBe(130);
  expect(answer.baseline.battles).toBeGreaterThan(0);
  for (const { matchup, difference } of answer.points) {
    expect(matchup.battles).toBe(answer.baseline.battles);
    expect(difference).toBeCloseTo(matchup.score - answer.baseline.score);
  }
});

test.each(['compare reaping-host long-watch --check', 'price biogiant'])(
  'Ctrl-C in %s gives the answer so far',
  async (call) => {
    const { status, answer } = await cutShort(call, 'interrupt');
    expect({ status, cancelled: answer.cancelled }).toEqual({ status: 130, cancelled: true });
  },
);

test('Ctrl-C in optimize gives the answer so far, and replaces no file', async () => {
  const out = join(folder, save('prev.yaml', 'An earlier best'));
  const { status, stderr, answer } = await cutShort(`optimize --out ${out}`, 'interrupt', 12);
  expect({ status, cancelled: answer.cancelled }).toEqual({ status: 130, cancelled: true });
  expect(answer.battles).toBeGreaterThan(0);
  expect(stderr).toContain('is left as it was');
  expect(readFileSync(out, 'utf8')).toBe('An earlier best');
});

test.each([
  [ENDLESS, 'throw', 'Out of bricks'],
  [ENDLESS, 'exit', 'It exited'],
  ['compare reaping-host long-watch', 'load', 'Out of bricks'],
])('in %s, a worker that crashes (%s) is reported', async (call, mishap, cause) => {
  const { status, stderr, answer } = await cutShort(call, mishap);
  expect({ status, cancelled: answer.cancelled }).toEqual({ status: 1, cancelled: true });
  expect(stderr).toMatch(new RegExp(`A worker thread crashed\\..*${cause}`));
});
