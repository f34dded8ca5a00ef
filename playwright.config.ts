import { defineConfig } from '@playwright/test';
import { findBrowser } from './tests/tools/find-browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // WebGL is drawn in software, so more would only fight over the cores.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    // Playwright sets this from the named group in `wait` below.
    baseURL: process.env.HIVEFRONT_URL,
    viewport: { width: 1280, height: 800 },
    // Each test's new profile would otherwise store the whole app. The tests of offline use allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findBrowser(),
      // For WebGL alone: compositing the whole page on SwiftShader would double the tests' time.
      args: ['--use-angle=swiftshader-webgl', '--enable-unsafe-swiftshader'],
    },
  },
  webServer: {
    command: 'node dist/cli/hivefront.js serve --port 0',
    wait: { stdout: /(?<hivefront_url>http:\/\/[\d.:]+\/)/ },
  },
});
