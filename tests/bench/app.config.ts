import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '..',
  testMatch: ['bench/app/*.measure.ts', 'first-screen.spec.ts'],
  timeout: 600_000,
  use: { ...tests.use, viewport: { width: 1440, height: 900 } },
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: resolve('.') })),
});
