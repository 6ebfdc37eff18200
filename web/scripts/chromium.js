import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const folders = (process.env.PATH ?? '').split(delimiter);
const names = ['chromium', 'chromium-browser', 'google-chrome'];

/**
 * The browser that `CHROMIUM` names, or one on the PATH.
 * @type {string | undefined}
 */
export const chromium =
  process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
