import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, json, run, save } from './hivefront';

save('duel.yaml', readFileSync('tests/analysis/duel.yaml'));

test('a battle’s analysis is the same on any number of workers, in words and as JSON', () => {
  const { digest } = json('battle duel.yaml --seed 2 --out duel.json');
  const found = json('replay duel.json --analyze --verify --workers 1');
  expect(found).toMatchObject({ digest, verified: true });
  expect(json('replay duel.json --analyze --workers 3').analysis).toEqual(found.analysis);
  const { stdout, status } = run('replay duel.json --analyze');
  const { turningPoints, luck } = found.analysis;
  expect([status, turningPoints.length > 0]).toEqual([0, true]);
  for (const { text } of [...turningPoints, ...luck]) expect(stdout.replace(/\s+/g, ' ')).toContain(text);
});

test('an altered battle is not analysed, and one under other rules says what is missing and who took over', () => {
  json('battle duel.yaml --seed 2 --out plain.json');
  const file = JSON.parse(readFileSync(join(folder, 'plain.json'), 'utf8'));
  const altered = run(`replay ${save('altered.json', JSON.stringify({ ...file, seed: 3 }))} --analyze`);
  expect([altered.status, altered.stdout]).toEqual([1, '']);
  expect(altered.stderr).toContain('altered.json cannot be analysed');
  file.steps[0].command = { intervene: 'hand-over', side: 1, player: 'person' };
  const older = run(
    `replay ${save('older.json', JSON.stringify({ ...file, seed: 3, revision: 0 }))} --analyze`,
  );
  expect(older.status).toBe(0);
  expect(older.stdout).toMatch(/^.* \(quick\) v .* \(person\)\n/);
  expect(older.stdout).toMatch(/rules have been revised[^]*Luck cannot be worked out/);
});
