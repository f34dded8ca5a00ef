// A style sheet stays loaded when its screen is left, so its class names must mean nothing to any other screen.

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';

/** Folders that make one screen between them. Any other is a screen by itself. */
const TOGETHER = [
  ['stage', 'battle', 'replay', 'flow', 'bots', 'result', 'analysis', 'sandbox', 'sharing'],
  ['armies', 'characters', 'lists'],
  ['replays', 'backup'],
];

/** Any screen may use these, and the styles that they import. */
const SHARED = ['parts', 'look.ts', 'main.tsx'];

const screenOf = (folder: string): string => TOGETHER.find((all) => all.includes(folder))?.[0] ?? folder;

const sources = readdirSync('src/app', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({
    screen: screenOf(path.split(sep)[0]!),
    text: readFileSync(join('src/app', path), 'utf8'),
  }));

const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, part]) => part!);

test('no screen uses a class that only another screen’s style sheet styles for the whole page', () => {
  const clashes = readdirSync('src/app/styles').flatMap((sheet) => {
    const owners = sources.filter(({ text }) => text.includes(`/${sheet}'`)).map(({ screen }) => screen);
    if (owners.some((owner) => SHARED.includes(owner))) return [];
    const styled = found(readFileSync(join('src/app/styles', sheet), 'utf8'), /^\.([\w-]+)(?: \{|,)$/gm);
    return sources
      .filter(({ screen }) => ![...owners, ...SHARED].includes(screen))
      .flatMap(({ screen, text }) =>
        found(text, /class="([^"]+)"/g)
          .flatMap((names) => names.split(' '))
          .flatMap((name) => (styled.includes(name) ? [`${screen}: .${name} of ${sheet}`] : [])),
      );
  });
  expect(clashes).toEqual([]);
});
