// Installs the packages and a WebAssembly toolchain if they are missing, and builds the library.

import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fail, npm, root, run } from './run.js';

const TARGET = 'wasm32-unknown-unknown';
const CONDA_PACKAGES = ['rust=1.96.0', `rust-std-${TARGET}=1.96.0`];

/**
 * @param {string} path
 * @returns {number} When a file in the `web` folder last changed, or 0.
 */
function changed(path) {
  return statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @returns {NodeJS.ProcessEnv} An environment in which cargo can build for the target. */
function toolchain() {
  const folder = join(root, '.toolchain');
  if (!existsSync(join(folder, 'lib', 'rustlib', TARGET))) {
    const library = spawnSync('rustc', ['--print', 'target-libdir', '--target', TARGET], { encoding: 'utf8' });
    const installed = library.status === 0 && existsSync(library.stdout.trim());
    if (installed || run('rustup', ['target', 'add', TARGET])) return process.env;
    if (!run('micromamba', ['create', '-qy', '-p', folder, '-c', 'conda-forge', ...CONDA_PACKAGES])) {
      fail(`Rust's ${TARGET} target is missing. Install rustup or micromamba, and try again.`);
    }
  }
  return { ...process.env, PATH: [join(folder, 'bin'), process.env.PATH].join(delimiter) };
}

if (changed('node_modules/.package-lock.json') < changed('package-lock.json') && !npm('ci', '--include=dev')) {
  fail('The packages could not be installed.');
}
const build = ['build', '--release', '--locked', '--target', TARGET, '--target-dir', 'wasm/target'];
// The built page is public, so it should not name the builder's folders.
const hidden = [homedir(), dirname(root)].map((folder) => `--remap-path-prefix=${folder}=`);
const flags = ['-Ctarget-feature=+simd128', ...hidden];
const env = { ...toolchain(), CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
if (!run('cargo', [...build, '--manifest-path', 'wasm/Cargo.toml'], env)) fail('The library could not be built.');
