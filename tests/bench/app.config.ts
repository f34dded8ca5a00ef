import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '..',
  testMatch: ['bench/app/*.measure.ts', 'first-screen.spec.ts'],
  timeout: 600_000,
  workers: 1,
  use: {
    ...tests.use,
    viewport: { width: 1440, height: 900 },
    // The page is composited as it is with a graphics card, off its own thread.
    launchOptions: {
      ...tests.use?.launchOptions,
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
    },
  },
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: resolve('.') })),
});
