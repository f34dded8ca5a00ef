// The package as a user gets it. All is built from a copy of the checkout, so other tests keep their `dist`.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { allPresetNames } from '../../src/library/presets';

const INSTALLING = 600_000;
const UNTRACKED = ['.git', ...readFileSync('.gitignore', 'utf8').split(/\r?\n/).filter(Boolean)];

const scratch = mkdtempSync(join(tmpdir(), 'hivefront-'));
const checkout = join(scratch, 'checkout');
const { NODE_ENV, ...env } = process.env;

const run = async (cwd: string, command: string, ...words: string[]): Promise<string> =>
  (await promisify(execFile)(command, words, { cwd, env })).stdout;

beforeAll(async () => {
  cpSync('.', checkout, { recursive: true, filter: (path) => !UNTRACKED.includes(relative('.', path)) });
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...words: string[]) => run(checkout, 'git', ...settings.flatMap((s) => ['-c', s]), ...words);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-verify', '-qm', 'The checkout');
});

afterAll(() => rmSync(scratch, { recursive: true }));

async function pack(): Promise<string> {
  // What is bundled must really be there, as npm follows no link out of a package.
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  mkdirSync(join(checkout, 'node_modules'));
  for (const path of readdirSync('node_modules').map((name) => `node_modules/${name}`)) {
    if (packages[path]?.inBundle) cpSync(path, join(checkout, path), { recursive: true });
    else if (!path.endsWith('.json')) symlinkSync(resolve(path), join(checkout, path));
  }
  return join(checkout, (await run(checkout, 'npm', 'pack', '--silent')).trim());
}

const SOURCES = {
  'npm pack': pack,
  'a git URL': async () => `git+${pathToFileURL(checkout)}`,
};

const BRIEFLY = '--seed 1 --workers 1 --battles';

/** In an order in which they can run. */
const CALLS: Record<string, [words: string, prints: RegExp]> = {
  list: ['', /first-contact/],
  army: ['brood-vanguard', /Brood Vanguard/],
  battle: ['first-lesson --seed 1 --out battle.json', /digest \w{16}/],
  replay: ['battle.json --verify --json', /"digest"/],
  simulate: [`first-contact ${BRIEFLY} 4`, /4 battles/],
  compare: [`reaping-host long-watch ${BRIEFLY} 4`, /Reaping Host/],
  whatif: [`reaping-host biogiant.hp=12 --against long-watch ${BRIEFLY} 4`, /12/],
  price: [`pulse-gun --points 30 --scenario first-lesson ${BRIEFLY} 2`, /Pulse Gun/],
  optimize: [`--faction human --points 30 --scenario first-lesson ${BRIEFLY} 2`, /best/],
  odds: ['reaping-host:1 long-watch:1', /%/],
};

describe.each([
  ['npm pack', 'in a project'],
  ['a git URL', 'globally'],
] as const)('installed from %s %s', (source, where) => {
  const home = mkdtempSync(join(scratch, 'a user '));
  const isGlobal = where === 'globally';
  const command = join(home, isGlobal ? 'bin' : 'node_modules/.bin', 'hivefront');
  const hivefront = (call: string) => run(home, command, ...call.trim().split(' '));

  beforeAll(async () => {
    writeFileSync(join(home, 'package.json'), '{}');
    const flags = ['--prefer-offline', '--no-audit', ...(isGlobal ? ['-g', '--prefix', home] : [])];
    await run(home, 'npm', 'install', ...flags, await SOURCES[source]());
  }, INSTALLING);

  test('every command runs, with the presets', async () => {
    const [, help] = (await hivefront('--help')).split(/^Commands:|^Examples:/m);
    expect(help!.match(/(?<=^ {2})\w+/gm)!.sort()).toEqual([...Object.keys(CALLS), 'serve', 'help'].sort());
    for (const [name, [words, prints]] of Object.entries(CALLS))
      expect(await hivefront(`${name} ${words}`), name).toMatch(prints);
    expect(JSON.parse(await hivefront('list --json'))).toHaveLength(
      allPresetNames('army').length + allPresetNames('scenario').length,
    );
  });

  test('it serves the whole app, with its schemas and licences', async ({ onTestFinished }) => {
    const server = spawn(command, ['--port', '0'], { cwd: home });
    onTestFinished(() => void server.kill());
    const address = /http:\S+/.exec(String(await once(server.stdout, 'data')))![0];
    async function get(path: string): Promise<string> {
      const response = await fetch(new URL(path, address));
      expect(response.status, path).toBe(200);
      return response.text();
    }
    const stored = [...(await get('service-worker.js')).matchAll(/"url":"([^"]+)"/g)].map(
      ([, path]) => path!,
    );
    expect(stored).toContain(/assets\/[\w-]+\.js/.exec(await get('./'))![0]);
    for (const path of stored) await get(path);
    expect(JSON.parse(await get('schemas/insectoid/army.json')).required).toEqual(['faction']);
    const licences = await get('licences.txt');
    for (const words of ['pixi.js', 'matter-js', 'SIL Open Font License']) expect(licences).toContain(words);
  });

  // A global install cannot be imported.
  if (isGlobal) return;

  test('the example of the API type-checks, and agrees with the command', async () => {
    const [, example] = /^```ts\r?\n(.*?)^```/ms.exec(readFileSync('docs/api.md', 'utf8'))!;
    const slips = [
      "import { simulate } from 'hivefront';",
      "import type { Command } from 'hivefront/insectoid';",
      '// @ts-expect-error',
      "simulate('first-contact');",
      '// @ts-expect-error',
      "const command: Command = { type: 'hold' };",
    ];
    writeFileSync(join(home, 'bully.mts'), example!);
    writeFileSync(join(home, 'slips.mts'), slips.join('\n'));
    const tsc = resolve('node_modules/typescript/bin/tsc');
    await run(home, process.execPath, tsc, '--strict', '--module', 'nodenext', 'bully.mts', 'slips.mts');

    const [battle, bully, verdict] = (await run(home, process.execPath, 'bully.mjs')).split('\n');
    const json = async (call: string) => JSON.parse(await hivefront(`${call} --json`));
    expect(battle).toContain((await json('battle first-contact --seed 7')).digest);
    expect(Number(/wins (\d+) of 100, with 0 errors/.exec(bully!)![1])).toBeGreaterThan(50);
    expect(verdict).toBe((await json(`compare reaping-host long-watch ${BRIEFLY} 40`)).verdict);
  });
});
