// What the page shows, and the one path by which it changes.

import { batch, signal } from '@preact/signals';
import { type Answer, Engine } from './engine';
import type { Look } from './link';
import type { Puzzle } from './puzzle';
import { text } from './text';

/** What Undo brings back. */
export interface Position {
  puzzle: Puzzle;
  /** The board before the player began to press. */
  start: number[];
  /** The presses made since. */
  made: number;
  /** Null until there is one. */
  answer: Answer | null;
}

/** What a tap does. */
export type Mode = 'enter' | 'follow' | 'wiring' | 'holes' | 'goal';

export interface Failure {
  /** What could not be done, in the page's language. */
  what: string;
  why: string;
}

const UNDO_STEPS = 200;

export const position = signal<Position>();
export const past = signal<Position[]>([]);
export const mode = signal<Mode>('enter');
export const look = signal<Look>('lights');
export const hidden = signal(false);
/** Whether one press of a hidden answer is shown. */
export const hinted = signal(false);
/** The move that the wiring editor edits. */
export const chosen = signal(0);
/** Whether an answer is being looked for. */
export const searching = signal(false);
/** How far long work has come, from 0 to 1, while there is any. */
export const progress = signal<number | null>(null);
export const failure = signal<Failure | null>(null);

/** Answers quick requests, even during a search. */
export const editor = new Engine();
/** Runs the requests that may be long, and is stopped when they are no longer wanted. */
export const searcher = new Engine(({ fraction, best }) =>
  batch(() => {
    progress.value = fraction;
    if (best) settle(best);
  }),
);

export function now(): Position {
  return position.value!;
}

function settle(answer: Answer): void {
  position.value = { ...now(), answer };
}

export function fail(what: string, error: unknown): void {
  failure.value = { what, why: error instanceof Error ? error.message : String(error) };
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs the player's actions one after another, so that quick taps each see the one before. */
export function act(what: string, action: () => Promise<void> | void): void {
  queue = queue.then(action).catch((error) => fail(what, error));
}

/** Stops long work, and keeps the best answer so far. */
export function stop(): void {
  batch(() => {
    searcher.stop();
    searching.value = false;
    progress.value = null;
  });
}

/** Hands the result of long work to `use`, unless it is stopped first. */
export function whenFound<T>(work: Promise<T>, what: string, use: (result: T) => void): void {
  const end = (then: () => void): void =>
    batch(() => {
      stop();
      then();
    });
  searching.value = true;
  work.then(
    (result) => end(() => use(result)),
    (error) => end(() => fail(what, error)),
  );
}

/** Shows a position, and looks for its answer if it has none. */
export function show(next: Position): void {
  batch(() => {
    stop();
    position.value = next;
    hinted.value = false;
    failure.value = null;
    chosen.value = Math.min(chosen.value, (next.puzzle.moves?.length ?? 1) - 1);
    if (mode.value === 'wiring' && !next.puzzle.moves) mode.value = 'enter';
    if (!next.answer) whenFound(searcher.ask('solve', next.puzzle), text.cannotSolve, settle);
  });
}

/** Keeps the present position for Undo. */
export function remember(): void {
  if (position.value) past.value = [...past.value.slice(1 - UNDO_STEPS), position.value];
}
