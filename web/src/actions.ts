// What the player can do.

import { batch } from '@preact/signals';
import type { Look } from './link';
import { type Description, type Move, type Puzzle, reshaped, width } from './puzzle';
import { act, chosen, editor, hidden, look, mode, now, past, remember, searcher, show, stop, whenFound } from './state';
import { text } from './text';

/** Starts afresh from a puzzle that the library has accepted. */
function begin(puzzle: Puzzle): void {
  batch(() => {
    remember();
    show({ puzzle, start: puzzle.board, made: 0, answer: null });
  });
}

/** Replaces the puzzle, and how it is shown. */
export function load(puzzle: Puzzle, as: Look, hide = false): void {
  batch(() => {
    begin(puzzle);
    look.value = as;
    hidden.value = hide;
    mode.value = hide ? 'follow' : 'enter';
  });
}

export function edit(change: (puzzle: Puzzle) => Puzzle | Promise<Puzzle>): void {
  act(text.cannotChange, async () => begin(await editor.ask('validate', await change(now().puzzle))));
}

export function editMove(change: (move: Move) => Move): void {
  const index = chosen.value;
  edit((puzzle) => ({ ...puzzle, moves: puzzle.moves!.map((move, at) => (at === index ? change(move) : move)) }));
}

export function addMove(): void {
  edit((puzzle) => ({ ...puzzle, moves: [...puzzle.moves!, { name: '', steps: [] }] }));
  act(text.cannotChange, () => void (chosen.value = now().puzzle.moves!.length - 1));
}

export function removeMove(): void {
  edit((puzzle) => ({ ...puzzle, moves: puzzle.moves!.filter((_, index) => index !== chosen.value) }));
}

/** A rectangle, or for the hex pattern a hexagon, that keeps the holes that still fit. */
export async function resized(puzzle: Puzzle, across: number, down: number): Promise<Puzzle> {
  const { rows } = await editor.ask('open', {
    size: `${across}x${down}`,
    pattern: puzzle.pattern === 'hex' ? 'hex' : 'plus',
  });
  const filled = rows.map((row, y) => row.map((_, x) => puzzle.rows[y]?.[x] !== null));
  return reshaped(puzzle, filled);
}

async function patterned(old: Puzzle, pattern: string): Promise<Puzzle> {
  const puzzle = { ...old, pattern, moves: null, wrap: old.wrap && pattern !== 'hex' };
  if (pattern !== 'hex' && old.pattern !== 'hex') return puzzle;
  // A hexagon has a middle row, which is longer than half its height.
  const down = pattern === 'hex' ? old.rows.length | 1 : old.rows.length;
  return resized(puzzle, Math.max(width(old), Math.ceil(down / 2)), down);
}

export function setPattern(pattern: string): void {
  edit((puzzle) => patterned(puzzle, pattern));
}

/** Opens the wiring editor, on a list of the pattern's moves if there is no wiring yet. */
export function editWiring(): void {
  act(text.cannotChange, async () => {
    const { puzzle } = now();
    if (!puzzle.moves)
      begin(await editor.ask('wire', puzzle.pattern === 'hex' ? await patterned(puzzle, 'plus') : puzzle));
    mode.value = 'wiring';
  });
}

/** What is left of a shortest solution is still a shortest one, so only a stray press needs a new search. */
export function press(move: number): void {
  act(text.cannotChange, async () => {
    const puzzle = await editor.ask('press', now().puzzle, move);
    const { answer, start, made } = now();
    const rest =
      answer && 'presses' in answer && answer.presses[move] > 0
        ? {
            presses: answer.presses.with(move, answer.presses[move] - 1),
            count: answer.count - 1,
            bound: Math.max(answer.bound - 1, 0),
          }
        : null;
    batch(() => {
      remember();
      show({ puzzle, start, made: made + 1, answer: rest });
    });
  });
}

export function undo(): void {
  act(text.cannotChange, () => {
    const last = past.value.at(-1);
    if (!last) return;
    const unproven = last.answer && 'bound' in last.answer && last.answer.bound < last.answer.count;
    batch(() => {
      past.value = past.value.slice(0, -1);
      show(unproven && last.made === 0 ? { ...last, answer: null } : last);
    });
  });
}

/** Goes back to the board as it was entered. */
export function reset(): void {
  edit((puzzle) => ({ ...puzzle, board: now().start }));
}

export function clear(): void {
  edit((puzzle) => ({ ...puzzle, board: puzzle.board.map(() => 0) }));
}

/** Rejects with the library's message, for the dialog to show. */
export async function paste(pasted: string, notation: Description): Promise<void> {
  const puzzle = await editor.ask('paste', pasted, notation, now().puzzle);
  load(puzzle, puzzle.symbols.length > 0 ? 'symbols' : look.value);
}

export function generate(par: number): void {
  act(text.cannotGenerate, () => {
    stop();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    whenFound(searcher.ask('generate', now().puzzle, par, seed), text.cannotGenerate, (puzzle) =>
      load(puzzle, look.value, true),
    );
  });
}
