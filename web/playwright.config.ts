import { defineConfig } from '@playwright/test';
import { chromium } from './scripts/chromium.js';

// The built folder is served under a path, as a static host might serve it.
const baseURL = 'http://127.0.0.1:4719/any/path/';

export default defineConfig({
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  use: { baseURL, locale: 'en-GB', launchOptions: { executablePath: chromium } },
  projects: [
    { name: 'tests', testMatch: 'tests/*.spec.ts' },
    { name: 'speed', testMatch: 'tests/speed.ts' },
  ],
  webServer: { command: 'vite preview --host 127.0.0.1 --port 4719 --strictPort --base /any/path/', url: baseURL },
});
