import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { COMMAND, folder, json, run, save } from './hivefront';

test('a battle is saved, replayed with the same log, and verified', () => {
  const played = json('battle first-contact --seed 7 --bots quick,rush --out seven.json');
  expect(played).toMatchObject({ seed: 7, finished: true, digest: expect.stringMatching(/^[0-9a-f]+$/) });
  expect(json('replay seven.json')).toEqual(played);
  expect(json('replay seven.json --verify')).toEqual({ ...played, verified: true });
  const { stdout } = run('battle first-contact --seed 7 --bots Quick,Rush');
  expect(stdout).toContain(played.digest);
  expect(run('replay seven.json').stdout).toBe(stdout);
});

test('a seed that was chosen for us plays the same battle again', () => {
  const played = json('battle first-contact');
  expect(json(`battle first-contact --seed ${played.seed}`)).toEqual(played);
});

test('a battle that was tampered with can be watched, but does not verify', () => {
  run('battle first-contact --seed 1 --out one.json');
  save('one.json', readFileSync(join(folder, 'one.json'), 'utf8').replace('"hit":false', '"hit":true'));
  expect(run('replay one.json').status).toBe(0);
  const { status, stderr } = run('replay one.json --verify');
  expect(status).toBe(1);
  expect(stderr).toMatch(/\.hit the file has true, and the rules give false/);
});

test('battle k of a batch is the battle of seed N+k, on any number of workers', () => {
  const battles = [40, 41, 42, 43].map((seed) =>
    json(`battle first-contact --seed ${seed} --bots rush,quick`),
  );
  const won = (side: number | null) => battles.filter(({ winner }) => winner === side).length;
  for (const workers of [1, 2, 3]) {
    expect(
      json(`simulate first-contact --seed 40 --battles 4 --bots rush,quick --workers ${workers}`),
    ).toMatchObject({
      battles: 4,
      wins: [won(0), won(1)],
      draws: won(null),
      errors: 0,
      meanTurns: battles.reduce((sum, { turns }) => sum + turns, 0) / 4,
      meanSurvivors: [0, 1].map(
        (side) => battles.reduce((sum, { survivors }) => sum + survivors[side], 0) / 4,
      ),
      seconds: expect.any(Number),
    });
  }
});

test('a batch gives its score on standard output and its progress on standard error', () => {
  const { stdout, stderr } = run('simulate first-contact --battles 10');
  expect(stdout).toMatch(/10 battles from seed \d+[^]*scores [\d.]+% \(95% interval/);
  expect(stderr).toContain('10/10 battles');
});

test('a closed pipe is not an error', async () => {
  const child = spawn(process.execPath, [COMMAND, 'battle', 'first-contact']);
  child.stdout.destroy();
  const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ complaint, status }).toEqual({ complaint: '', status: 0 });
});

test('one of anything is singular', () => {
  const { stdout } = run('simulate first-contact --battles 1 --seed 1');
  expect(stdout).toContain('1 battle from');
  expect(stdout).toMatch(/ 1 (win|draw),/);
});
