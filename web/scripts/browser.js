// Installs Playwright's own Chromium if there is no other.

import { chromium } from './chromium.js';
import { fail, npm } from './run.js';

if (!chromium && !npm('exec', 'playwright', 'install', 'chromium')) {
  fail('The tests need Chromium. Put it on the PATH, or name it in the variable CHROMIUM.');
}
