// The manifest, and a service worker that stores the whole app. src/app/offline.ts registers it.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The service worker is bundled apart, so Vite's list of licences does not see its library. */
const workerLicence: Plugin = {
  name: 'service-worker-licence',
  generateBundle() {
    const source = readFileSync(createRequire(import.meta.url).resolve('workbox-core/LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'licences-workbox.txt', source });
  },
};

export const webApp = (): Plugin[] => [
  workerLicence,
  ...VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Hivefront',
      short_name: 'Hivefront',
      description: 'Play Insectoids v Humans, a brick-built miniatures wargame.',
      theme_color: '#231b17',
      background_color: '#f6eedb',
      // The art keeps within the circle that a launcher may cut it to.
      icons: ['any', 'maskable'].flatMap((purpose) =>
        [192, 512].map((size) => ({
          src: `icons/icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
    workbox: {
      globPatterns: ['**/*'],
      // Any browser with a service worker takes woff2.
      globIgnores: ['schemas/**', '**/*.woff', 'manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
      // Screens are told apart by the hash, so no other address on the host is ours to answer.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // The first visit works offline too. A later version still waits until it is told to take over.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  }),
];
