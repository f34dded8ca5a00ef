import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// These files do not exist, so they have no type information.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(path: string, code: string): Promise<(string | null)[]> {
  const [result] = await eslint.lintText(code, { filePath: `src/${path}` });
  return result!.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['core/a.ts', "import '../table/scene';"],
  ['table/a.ts', "export * from '../engine/game';"],
  ['engine/a.ts', "await import('../rulesets/insectoid/game');"],
  ['lab/a.ts', "export type { A } from '../rulesets/insectoid/game';"],
  ['replay/a.ts', "export type A = import('../library').FileError;"],
  ['tabletop/a.ts', "import '../engine/game';"],
  ['app/screens/a.tsx', "import '../../cli/output';"],
  ['cli/a.ts', "import '../tabletop/board';"],
  ['library/a.ts', "import 'node:fs';"],
  ['rulesets/insectoid/files/a.ts', "import '../../../library';"],
  ['rulesets/insectoid/game.ts', "import '../buggz/game';"],
  ['rulesets/insectoid/catalogue/a.ts', "import '../army/army';"],
  ['rulesets/insectoid/mechanics/a.ts', "import '../phases/machine';"],
  ['rulesets/insectoid/prompts/a.ts', "import '../game';"],
])('%s may not say %s', async (path, code) => {
  expect(await brokenRules(path, code)).toEqual(['hivefront/import-directions']);
});

test.each([
  ['table/a.ts', "import '../core/geometry';"],
  ['rulesets/insectoid/bots/a.ts', "import '../phases/check';"],
  ['rulesets/insectoid/files/a.ts', "import '../prompts/move';"],
  ['cli/a.ts', "import 'node:fs';"],
  ['core/a.ts', 'export const a = Math.round(Math.sqrt(2));'],
  ['tabletop/a.ts', 'export const a = Math.sin(performance.now()) ** 2;'],
])('%s may say %s', async (path, code) => {
  expect(await brokenRules(path, code)).toEqual([]);
});

const MACHINE_BOUND = [
  ...['sin', 'cos', 'tan', 'atan2', 'hypot', 'pow', 'exp', 'log', 'log2', 'cbrt', 'random'].map(
    (name) => `Math.${name}(1)`,
  ),
  '2 ** 3',
  'Date.now()',
  'performance.now()',
  "'a'.localeCompare('b')",
];

test.each(['core', 'table', 'engine', 'rulesets/insectoid/bots'])(
  '%s is the same on every machine',
  async (folder) => {
    for (const code of MACHINE_BOUND) {
      const broken = await brokenRules(`${folder}/a.ts`, `export const a = ${code};`);
      expect(broken, code).toEqual([expect.stringMatching(/^no-restricted-/)]);
    }
  },
);

test('nothing is typed `any`', async () => {
  expect(await brokenRules('app/a.ts', 'export let a: any;')).toContain('@typescript-eslint/no-explicit-any');
});
