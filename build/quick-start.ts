import { createServer, type Plugin } from 'vite';
import { fromRoot } from './from-root.ts';

const LIST = fromRoot('src/library/list-presets.ts');

/** Node spends half a millisecond on each module, so what is always wanted together is kept together. */
const groups = [
  {
    name: 'shelf',
    test: /src[\\/](library[\\/](rulesets|file-error)|cli[\\/]output|lab[\\/]bad-question)\.ts/,
    priority: 4,
  },
  {
    name: 'figures',
    test: /rulesets[\\/]insectoid[\\/](catalogue[\\/]standard|army[\\/]cost|state[\\/]weapon)\.ts|core[\\/]dice\.ts/,
    priority: 3,
  },
  {
    name: 'reading',
    test: /src[\\/](library[\\/]load|cli[\\/]files)\.ts|node_modules[\\/]zod[\\/]/,
    priority: 2,
  },
  { name: 'armies', test: /rulesets[\\/]insectoid[\\/]files[\\/]army-report\.ts/, priority: 1 },
];

/** Does at build time what the command would otherwise do each time that it starts. */
export const quickStart = (): Plugin => ({
  name: 'quick-start',
  config: () => ({
    // The build that yaml offers to Node is CommonJS, from which nothing unused can be dropped.
    resolve: { alias: { yaml: fromRoot('node_modules/yaml/browser/index.js') } },
    build: { rolldownOptions: { output: { codeSplitting: { groups } } } },
  }),
  async load(id) {
    if (id !== LIST) return null;
    const server = await createServer({
      configFile: false,
      server: { middlewareMode: true, ws: false, watch: null },
      optimizeDeps: { noDiscovery: true },
    });
    try {
      const { listPresets } = (await server.ssrLoadModule(LIST)) as { listPresets: () => Promise<unknown> };
      return `export const listPresets = async () => ${JSON.stringify(await listPresets())};`;
    } finally {
      await server.close();
    }
  },
});
