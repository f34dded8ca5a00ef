// The API's declarations, bundled so that they name no file of `src` and no library.

import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { apis } from './vite.config.ts';

export default defineConfig({
  input: apis,
  platform: 'node',
  checks: { bundlerTimings: false },
  plugins: [dts({ emitDtsOnly: true })],
  output: { dir: 'dist/types', cleanDir: true },
});
