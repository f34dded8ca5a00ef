import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { fromRoot } from './build/from-root.ts';
import { jsonSchemas } from './build/json-schemas.ts';
import { offlinePage } from './build/offline-page.ts';
import { quickStart } from './build/quick-start.ts';
import { presetTiles } from './build/preset-tiles.ts';
import { webApp } from './build/web-app.ts';

const LICENCES = { fileName: 'licences.txt' };

/** V8 can fold a `const` into the code that uses it, and not the `var` that it would be bundled as. */
const KEEP_CONST = { topLevelVar: false };

const app: ViteUserConfig = {
  root: fromRoot('src'),
  base: './',
  plugins: [offlinePage(), presetTiles(), jsonSchemas(), webApp()],
  build: {
    outDir: fromRoot('dist/app'),
    emptyOutDir: true,
    target: 'es2023',
    license: LICENCES,
    // The physics loads side by side with the board. What Home needs stays one file.
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'] },
            { name: 'matter', test: /matter-js/ },
          ],
        },
      },
    },
  },
  worker: { format: 'es', rolldownOptions: { output: KEEP_CONST } },
};

/** A program for Node. Libraries are bundled so that it starts quickly, bar the `dependencies`, which run files of their own. */
const program = (outDir: string, input: Record<string, string>): ViteUserConfig => ({
  logLevel: 'warn',
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir,
    target: 'node20',
    license: LICENCES,
    // One flat folder, so that any chunk finds the worker and the app from its own address.
    rolldownOptions: {
      input,
      checks: { bundlerTimings: false },
      output: { ...KEEP_CONST, chunkFileNames: '[name]-[hash].js' },
    },
  },
});

const isWorker = (name: string): boolean => name.endsWith('worker');

const entries = (folder: string, isEntry: (name: string) => boolean): Record<string, string> =>
  Object.fromEntries(
    readdirSync(fromRoot(folder))
      .map((file) => basename(file, '.ts'))
      .filter(isEntry)
      .map((name) => [name, `${folder}/${name}.ts`]),
  );

/** `hivefront` and, for each rule set, `hivefront/<its id>`. */
export const apis = Object.fromEntries([
  ['api', 'src/api/index.ts'],
  ...readdirSync(fromRoot('src/rulesets'))
    .map((id) => [`api-${id}`, `src/rulesets/${id}/api.ts`])
    .filter(([, path]) => existsSync(fromRoot(path!))),
]);

/** These tests change no module's data, so they can share the modules, which take as long to load as they do to run. */
const RULES_TESTS =
  'tests/{core,table,engine,encounter,insectoid,buggz,hibrid,bunnies,lab,replay,analysis}/**/*.test.ts';

const tests: ViteUserConfig = {
  test: {
    testTimeout: 60_000,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'rules', include: [RULES_TESTS], isolate: false } },
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/cli/**', RULES_TESTS] },
      },
      {
        extends: true,
        test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], globalSetup: 'tests/tools/build-cli.ts' },
      },
    ],
  },
};

const BY_MODE: Record<string, ViteUserConfig> = {
  cli: {
    ...program('dist/cli', {
      ...entries('src/cli', (name) => name === 'hivefront' || isWorker(name)),
      ...apis,
    }),
    plugins: [quickStart()],
  },
  // A measuring program is a file there that has an npm script of its own name.
  bench: program(
    'dist/bench',
    entries('tests/bench', (name) => name in manifest.scripts || isWorker(name)),
  ),
  test: tests,
};

export default defineConfig(({ mode }) => BY_MODE[mode] ?? app);
