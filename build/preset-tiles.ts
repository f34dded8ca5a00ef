import { runnerImport, type Plugin } from 'vite';

/** Gives the app the tiles that src/app/home/work-out-tiles.ts works out, in place of the code that does it. */
export const presetTiles = (): Plugin => ({
  name: 'preset-tiles',
  load: {
    filter: { id: /\/home\/(preset|other)-tiles\.ts$/ },
    async handler(id) {
      const { module } = await runnerImport<{ tiles: unknown }>(id);
      return `export const tiles = ${JSON.stringify(module.tiles)};`;
    },
  },
});
