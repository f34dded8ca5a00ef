// What goes wrong around a command: its files, its streams, its memory.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { armyOf, scenarioOf } from '../library/samples';
import { COMMAND, folder, json, run, save } from './hivefront';

const ARMY = armyOf('insectoid', 'unit: mandroid');
const droid = save('armies/Droid One.yaml', ARMY);

/** In a shell, with a small heap. */
const shell = (line: string) =>
  spawnSync(
    'bash',
    ['-c', `set -o pipefail; hivefront() { "$NODE" --max-old-space-size=128 "$COMMAND" "$@"; }; ${line}`],
    { cwd: folder, encoding: 'utf8', env: { ...process.env, NODE: process.execPath, COMMAND } },
  );

test('an army may be named by a Windows path, with its accent apart', () => {
  save('armies/l\u00e9gion.yaml', ARMY);
  const scenario = save('windows.yaml', scenarioOf('turns: 1', 'armies\\le\u0301gion.yaml'));
  expect(json(`battle ${scenario}`).turns).toBe(1);
});

test.each([
  ['army armies', 'armies: That is a folder'],
  ['replay armies', 'armies: That is a folder'],
  ['army armies/droid-one', 'Did you mean "Droid One.yaml"?'],
  [`battle ${save('quoted.yaml', scenarioOf('', '"armies\\new.yaml"'))}`, 'Write a path with /'],
  [`battle ${save('escape.yaml', scenarioOf('', '"armies\\droid.yaml"'))}`, 'Write a path with /'],
  ['whatif reaping-host biogiant.hp=1..999999999', 'at most 25 values'],
  ['whatif reaping-host biogiant.hp=0', 'biogiant.hp = 0: `hp` must be at least 1'],
])('%s is refused', (call, cause) => {
  expect(run(call)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a folder does not hide the preset of its name', () => {
  save('long-watch/notes.txt', '');
  expect(json('army long-watch').faction).toBe('human');
});

describe.skipIf(process.platform === 'win32')('in a shell', () => {
  test.each([
    ['blank lines', ARMY + '\n'.repeat(2e6), 'more than 100000 lines'],
    ['stray brackets', ARMY + ']'.repeat(2e6), 'not valid YAML'],
    ['bad escapes', `name: "${'\\q'.repeat(9e5)}"`, 'not valid YAML'],
    [
      'a long alias',
      `a: &a ${'k'.repeat(1e6)}\nb: [${'{ *a : 1 }, '.repeat(15_000)}]`,
      'aliases written out',
    ],
  ])('2 MB of %s is refused in little memory', (_, text, cause) => {
    const { status, stderr } = shell(`hivefront army ${save('huge.yaml', text)}`);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test('a pipe is read, but not for ever, and a device not at all', () => {
    expect(shell(`cat "${droid}" | hivefront army /dev/stdin`).stdout).toContain('10 points');
    expect(shell('yes | hivefront army /dev/stdin').stderr).toContain('over the limit of 2 MB');
    expect(shell('hivefront army /dev/zero').stderr).toContain('That is a device');
  });

  test('a closed pipe is not an error', () => {
    for (const more of ['', '--out /dev/stdout'])
      expect(shell(`hivefront battle first-contact --seed 1 ${more} | true`)).toMatchObject({
        status: 0,
        stderr: '',
      });
  });

  test('a save that runs out of room leaves the old file', () => {
    const kept = save('kept.json', 'old');
    expect(shell(`ulimit -f 8; hivefront battle first-contact --out ${kept}`).status).not.toBe(0);
    expect(readFileSync(join(folder, kept), 'utf8')).toBe('old');
  });
});

describe('a name stays text', () => {
  const named = (name: string) => `  - { name: ${JSON.stringify(name)}, models: [{ unit: mandroid }] }\n`;

  test('in a table, whose columns still line up', () => {
    // Each is eight cells wide as it is printed.
    const names = ['<b>"a"</', '虫虫🐛👨‍👩‍👧', 'x\u0301xxxxxxx', 'a\x1bb', 'a\nb', '❤️🇫🇷abcd'];
    const army = save('names.yaml', `faction: insectoid\nsquads:\n${names.map(named).join('')}`);
    const rows = run(`army ${army}`).stdout.split('\n').slice(1, -1);
    expect(rows).toEqual(
      names.map((name, index) => {
        const printed = name.replace('\x1b', '\\u001b').replace('\n', '\\u000a');
        return `  Squad ${index + 1} (${printed})  10  ManDroid`;
      }),
    );
  });

  test('in CSV and JSON', () => {
    const name = '=SUM(1,"2")\n🐛';
    const call = `compare ${save('formula.yaml', `name: ${JSON.stringify(name)}\n${ARMY}`)} scout-clutch --battles 2 --workers 1`;
    expect(run(`${call} --csv`).stdout.split('\n')[1]).toMatch(
      /^"'=SUM\(1,""2""\)\\u000a🐛",Scout Clutch,2,/,
    );
    expect(json(call).matchups[0].army).toBe(name);
  });
});
