import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** The `web` folder. */
export const root = join(import.meta.dirname, '..');

/**
 * Runs a program in the `web` folder, showing its output.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} Whether it succeeded.
 */
export function run(program, args, env = process.env) {
  return spawnSync(program, args, { cwd: root, env, stdio: 'inherit' }).status === 0;
}

/**
 * Runs the npm that started this script.
 * @param {string[]} args
 * @returns {boolean}
 */
export function npm(...args) {
  return run(process.execPath, [process.env.npm_execpath ?? 'npm', ...args]);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
