// The manifest, and the service worker with its list of files. src/app/offline/register.ts registers it.

import { VitePWA } from 'vite-plugin-pwa';

export const webApp = () =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'app/offline',
    filename: 'service-worker.ts',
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
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      // Any browser with a service worker takes woff2, and the plugin lists the manifest itself.
      globIgnores: ['schemas/**', '**/*.woff', 'manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
    },
  });
