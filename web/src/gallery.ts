// The puzzles that can be picked by their picture.

import { signal } from '@preact/signals';
import type { Look } from './link';
import { type Description, type Puzzle, ruleKey } from './puzzle';
import { editor } from './state';

export interface Entry {
  name: string;
  look: Look;
  puzzle: Puzzle;
  key: string;
  /** The puzzle after one press, which shows what a press does. */
  picture: Puzzle;
}

const OTHERS: [name: string, look: Look, keys: Description][] = [
  ['cards', 'cards', { size: '7x1' }],
  ['ring', 'lights', { size: '8x1', wrap: true }],
  ['cubes', 'arrows', { size: '5x1', states: 4, moves: ['AB', 'ABC', 'BCD', 'CDE', 'DE'] }],
];

export const gallery = signal<Entry[]>([]);

async function entry([name, look, keys]: (typeof OTHERS)[number]): Promise<Entry> {
  const puzzle = await editor.ask('open', keys);
  const row = puzzle.rows[(puzzle.rows.length - 1) >> 1];
  const picture = await editor.ask('press', puzzle, row[(row.length - 1) >> 1] ?? 0);
  return { name, look, puzzle, picture, key: ruleKey(puzzle) };
}

export async function loadGallery(): Promise<void> {
  const presets = (await editor.ask('presets')).map((preset): (typeof OTHERS)[number] => [
    preset,
    /^(arrows|hexagon-6)/.test(preset) ? 'arrows' : 'lights',
    { preset },
  ]);
  gallery.value = await Promise.all([presets[0], ...OTHERS, ...presets.slice(1)].map(entry));
}
