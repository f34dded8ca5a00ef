// Builds the package for `npm pack` and for an install from git, from a bare clone if need be.

import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

const isHere = (path) => existsSync(path) && realpathSync(path) === realpathSync('.');

// `npm pack` prints the file's name, so all else goes to standard error.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

/**
 * Under `npm install -g`, the install that npm runs in its temporary clone is global too. That links the clone
 * where the package is about to be unpacked, so the package would be deleted along with the clone.
 * It also clears away the dependencies unpacked there so far, which is why package.json bundles them.
 */
function undoLinkToClone() {
  const folder = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const place = join(env.npm_config_global_prefix, folder, env.npm_package_name);
  if (!isHere(place) || !lstatSync(place).isSymbolicLink()) return;
  unlinkSync(place);
  mkdirSync(place);
}

function build() {
  if (!existsSync('node_modules/vite'))
    run('npm run setup -- --global=false --location=project --dry-run=false');
  run('npm run build');
  run('npm run build:types');
}

// For an install from git, npm runs this twice: as it installs the clone's dependencies, and as it packs the clone.
const isFirstOfTwo = env._PACOTE_NO_PREPARE_ && isHere(env.INIT_CWD);
// `npx hivefront` in a checkout runs this too.
const isOnlyRunning = env.npm_command === 'exec' && existsSync('dist/cli');

if (isFirstOfTwo) undoLinkToClone();
else if (!isOnlyRunning) build();
