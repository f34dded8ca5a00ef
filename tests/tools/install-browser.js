// Makes sure that the browser tests have a browser.

import { spawnSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './find-browser.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findBrowser() && which.sync('apt-get', { nothrow: true })) {
  const apt = `${process.getuid() === 0 ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get`;
  run(`${apt} update`);
  run(`${apt} install --yes --no-install-recommends chromium fonts-liberation`);
}

if (!findBrowser()) run('npx playwright install --no-shell chromium');

const browser = findBrowser();
if (browser) {
  console.log(`The browser tests will use ${browser}`);
} else {
  console.error('No Chrome or Chromium was found or could be installed. Set CHROME_PATH to the path of one.');
  process.exitCode = 1;
}
