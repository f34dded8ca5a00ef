import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, folder, save } from './hivefront';

// A copy of the command, beside an app of one page.
cpSync(dirname(COMMAND), join(folder, 'cli'), { recursive: true });
save('package.json', '{ "type": "module" }');
save('app/index.html', 'The app');

async function serve(...words: string[]): Promise<URL> {
  const server = spawn(process.execPath, [join(folder, 'cli/hivefront.js'), ...words]);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  return new URL(/http:\S+/.exec(String(line))![0]);
}

const page = async (address: URL) => (await fetch(address)).text();

test('with no command, the app and nothing else is served on loopback', async () => {
  const address = await serve('--port', '0');
  expect(address.hostname).toBe('127.0.0.1');
  expect(await page(address)).toBe('The app');
  for (const path of ['/package.json', '/..%2fpackage.json', '/%', '/%00']) {
    expect((await fetch(new URL(path, address))).status, path).toBe(404);
  }
});

test('when the port is in use, another is taken', async () => {
  const first = await serve('serve', '--port', '0');
  const second = await serve('serve', '--port', first.port);
  expect(second.port).not.toBe(first.port);
  expect(await page(second)).toBe('The app');
});

test('a request for a range, even a senseless one, gets the whole file', async () => {
  const address = await serve('--port', '0');
  for (const range of ['bytes=5-2', 'bytes=-3'])
    expect(await (await fetch(address, { headers: { range } })).text()).toBe('The app');
});
