// Builds the replay viewer as one page with everything inline, and offers its text as a module.

import { createHash } from 'node:crypto';
import { build, type Plugin, type Rolldown } from 'vite';
import { fromRoot } from './from-root.ts';

const MODULE = 'virtual:offline-viewer';

const LICENCES = 'licences.txt';

/** Watching needs a game's words and cards, and none of the library's readers, editors or manuals. */
const gamesOnly: Plugin = {
  name: 'games-only',
  enforce: 'pre',
  resolveId(source, importer, { kind }) {
    const unneeded =
      kind === 'dynamic-import' && importer?.includes('/src/library/') && !source.endsWith('/game');
    return unneeded ? false : null;
  },
};

/** A page holds the pictures of those bugs and beasts that are in its battle, and of no others. */
const ownPictures: Plugin = {
  name: 'own-pictures',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source === './wild' && importer?.endsWith('/tabletop/art.ts')
      ? fromRoot('src/app/replay/offline-wild.ts')
      : null,
};

async function viewerPage(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    root: fromRoot('src'),
    logLevel: 'warn',
    plugins: [ownPictures, gamesOnly],
    build: {
      write: false,
      license: { fileName: LICENCES },
      target: 'es2023',
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: fromRoot('src/app/replay/offline-main.tsx'),
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  // Either would change where the page thinks that the script ends.
  const script = output[0].code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const style = output
    .map((file) => (file.type === 'asset' && file.fileName.endsWith('.css') ? String(file.source) : ''))
    .join('')
    // Each font comes in an older format too, which no browser that can run the page needs.
    .replace(/,\s*url\(data:font\/woff;[^)]*\)\s*format\("woff"\)/g, '');
  const notices = output.find(({ fileName }) => fileName === LICENCES) as Rolldown.OutputAsset;
  const hash = createHash('sha256').update(script).digest('base64');
  // No other script runs, and nothing is fetched. PixiJS writes some functions as it goes.
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hivefront</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script type="module">${script}</script>
<body>
<script type="text/plain" id="licences">
${String(notices.source).replace(/<(?=\/?script|!--)/gi, '&lt;')}</script>
<noscript>This replay needs JavaScript.</noscript>
`;
}

export const offlinePage = (): Plugin => ({
  name: 'offline-page',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  async load(id) {
    if (id !== `\0${MODULE}`) return null;
    const source = await viewerPage();
    if (this.environment.mode === 'dev') return `export default ${JSON.stringify(source)};`;
    // A document and not a script, so it is built as a file. As text, since some hosts rewrite HTML.
    const file = this.emitFile({ type: 'asset', name: 'offline-viewer.txt', source });
    return `const response = await fetch(import.meta.ROLLUP_FILE_URL_${file});
      if (!response.ok) throw new Error('The replay viewer could not be fetched.');
      export default await response.text();`;
  },
});
