// No command writes over what it was given, or over battles saved before.

import { linkSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PATROL } from '../library/samples';
import { folder, run, save } from './hivefront';

const textOf = (path: string) => readFileSync(join(folder, path), 'utf8');

save('mine.yaml', PATROL);
save('keep.yaml', 'sides: [{ army: mine.yaml }, { army: mine.yaml }]');
save('rules.yaml', 'rulings: { running: false }');
linkSync(join(folder, 'rules.yaml'), join(folder, 'link.yaml'));

test.each([
  ['battle keep.yaml', './keep.yaml'],
  ['battle keep.yaml', 'mine.yaml'],
  ['battle keep.yaml --rules rules.yaml', 'link.yaml'],
  ['optimize --against mine.yaml', 'mine.yaml'],
])('%s refuses to replace %s', (call, out) => {
  const before = textOf(out);
  const { status, stdout, stderr } = run(`${call} --out ${out}`);
  expect([status, stdout, textOf(out)]).toEqual([2, '', before]);
  expect(stderr).toContain('which this command reads');
});

test('an unrelated file is replaced', () => {
  expect(run(`battle keep.yaml --out ${save('old.json', 'Old')}`).status).toBe(0);
  expect(textOf('old.json')).toContain('hivefront-battle');
});

test('compare --save numbers its battles after those in the folder', () => {
  const earlier = ['kept/1-closest.json', 'kept/2-closest.json'].map((path) => save(path, 'Earlier'));
  const { stderr } = run('compare mine.yaml long-watch --battles 2 --seed 1 --workers 1 --save kept');
  expect(stderr).toContain('numbered 3;');
  expect(earlier.map(textOf)).toEqual(['Earlier', 'Earlier']);
  expect(textOf('kept/3-closest.json')).toContain('hivefront-battle');
});
