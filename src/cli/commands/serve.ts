import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { BadCall, print, warn } from '../output';

export interface ServeOptions {
  readonly port: number;
  readonly open?: boolean;
}

const LOOPBACK = '127.0.0.1';
const ANY_PORT = 0;

/** From dist/cli, where this runs. */
const APP = join(import.meta.dirname, '../app');

export async function serve({ port, open }: ServeOptions): Promise<void> {
  if (!existsSync(join(APP, 'index.html'))) throw new BadCall('The app is not built. Run `npm run build`.');
  // `dev` looks at the disk for each request, so that a rebuild needs no restart.
  const files = sirv(APP, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv misreads some ranges and throws on others. The whole file is always a right answer.
    delete request.headers.range;
    files(request, response);
  });
  const listen = (on: number) => once(server.listen(on, LOOPBACK), 'listening');
  try {
    await listen(port);
  } catch (error) {
    const why = (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'in use' : 'not available';
    warn(`Port ${port} is ${why}, so another is used. The browser keeps saved battles apart for each port.`);
    await listen(ANY_PORT);
  }
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  print([`Hivefront is at ${address} (Ctrl-C stops it)`]);
  if (open) await openBrowser(address);
}

async function openBrowser(address: string): Promise<void> {
  const giveUp = () => warn('No browser could be opened. Open the address yourself.');
  const { default: launch } = await import('open');
  await launch(address).then((launcher) => launcher.on('error', giveUp), giveUp);
}
