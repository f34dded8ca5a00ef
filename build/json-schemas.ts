import { runnerImport, type Plugin } from 'vite';
import { fromRoot } from './from-root.ts';

const SOURCE = fromRoot('src/library/json-schemas.ts');

/** Puts the JSON Schemas of our files beside the app. */
export const jsonSchemas = (): Plugin => ({
  name: 'json-schemas',
  async generateBundle() {
    const { module } = await runnerImport<{ JSON_SCHEMAS: object }>(SOURCE);
    for (const [path, schema] of Object.entries(module.JSON_SCHEMAS))
      this.emitFile({ type: 'asset', fileName: `schemas/${path}`, source: JSON.stringify(schema) });
  },
});
