// Runs the built command as a user does, in a scratch folder.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';

export const COMMAND = resolve('dist/cli/hivefront.js');

export const folder = mkdtempSync(join(tmpdir(), 'hivefront-'));

afterAll(() => rmSync(folder, { recursive: true }));

export function save(path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
  return path;
}

export const run = (call: string) =>
  spawnSync(process.execPath, [COMMAND, ...call.split(' ')], { cwd: folder, encoding: 'utf8' });

export function json(call: string, status = 0) {
  const result = run(`${call} --json`);
  expect(result.status, result.stderr).toBe(status);
  return JSON.parse(result.stdout);
}
