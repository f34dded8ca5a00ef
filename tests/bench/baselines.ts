// The yardstick: one small skirmish, played with no engine at all and on boardgame.io.

import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Rate {
  readonly name: string;
  readonly battlesPerSecond: number;
  /** Equal for baselines that played the same battles. */
  readonly checksum?: string;
}

/** From the top of the project, where npm runs its scripts. */
const YARDSTICK = 'tests/bench/yardstick';

const run = (folder: string, script: string): Rate[] =>
  execFileSync(process.execPath, [script], { cwd: folder, encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Rate);

export const bareLoop = (): Rate => run(YARDSTICK, 'bare-loop.mjs')[0]!;

/** As documented, then tuned. It is installed in a scratch folder, since nothing else of ours needs it. */
export function boardgameIo(): Rate[] {
  const scratch = mkdtempSync(join(tmpdir(), 'hivefront-bench-'));
  try {
    cpSync(YARDSTICK, scratch, { recursive: true });
    execSync('npm install --loglevel error --no-audit --no-fund --prefix . boardgame.io@0.50.2', {
      cwd: scratch,
    });
    return run(scratch, 'boardgame-io.mjs');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
