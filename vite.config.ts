import { fileURLToPath } from 'node:url';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { offlinePage } from './vite.offline-page.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const app: ViteUserConfig = {
  root: fromRoot('src'),
  base: './',
  plugins: [offlinePage()],
  build: { outDir: fromRoot('dist/app'), emptyOutDir: true, target: 'es2023' },
  worker: { format: 'es' },
};

/** A program for Node. Libraries are bundled so that it starts quickly, bar those that run files of their own. */
const program = (outDir: string, input: Record<string, string>): ViteUserConfig => ({
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['open', 'tinypool', 'write-file-atomic'] },
  build: {
    ssr: true,
    outDir,
    target: 'node20',
    // One flat folder, so that any chunk finds the worker and the app from its own address.
    rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
  },
});

const tests: ViteUserConfig = {
  test: {
    testTimeout: 60_000,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/cli/**'] } },
      {
        extends: true,
        test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], globalSetup: 'tests/tools/build-cli.ts' },
      },
    ],
  },
};

const BY_MODE: Record<string, ViteUserConfig> = {
  cli: program('dist/cli', {
    hivefront: 'src/cli/hivefront.ts',
    worker: 'src/cli/worker.ts',
    'lab-worker': 'src/cli/lab-worker.ts',
  }),
  bench: program(
    'dist/bench',
    Object.fromEntries(
      ['bench', 'ladder', 'balance', 'lab-checks', 'study-worker'].map((name) => [
        name,
        `tests/bench/${name}.ts`,
      ]),
    ),
  ),
  test: tests,
};

export default defineConfig(({ mode }) => BY_MODE[mode] ?? app);
