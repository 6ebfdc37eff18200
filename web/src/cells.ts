// What each cell shows and what a tap on it does, in each mode.

import { computed } from '@preact/signals';
import { edit, editMove, press } from './actions';
import type { Spot } from './layout';
import type { Look } from './link';
import { goalPicture, stepOf, withHoleToggled, withStep } from './puzzle';
import { chosen, hidden, hinted, look, mode, now } from './state';
import { text } from './text';

export interface Face {
  /** Null where a goal allows any state, and for a hole. */
  state: number | null;
  mark?: 'press' | 'witness' | 'step';
  /** The presses, weight or step that the mark stands for. */
  amount: number;
  suspect: boolean;
}

/** The chosen look, or numbers where that cannot show the states. */
export const shownLook = computed((): Look => {
  const { states, symbols } = now().puzzle;
  const unfit = look.value === 'cards' ? states > 2 : look.value === 'symbols' && symbols.length === 0;
  return unfit ? 'numbers' : look.value;
});

/** The presses to show: all, one for a hint, or none. */
export const shownPresses = computed((): number[] => {
  const { answer } = now();
  if (!answer || !('presses' in answer)) return [];
  if (!hidden.value) return answer.presses;
  const hint = hinted.value ? answer.presses.findIndex((times) => times > 0) : -1;
  return answer.presses.map((_, move) => Number(move === hint));
});

export const faceOf = computed((): ((spot: Spot) => Face) => {
  const [{ puzzle, answer }, tool] = [now(), mode.value];
  const solving = tool === 'enter' || tool === 'follow';
  const states = tool === 'goal' ? goalPicture(puzzle) : puzzle.board;
  const refutation = solving && answer && 'witness' in answer ? answer : undefined;
  const suspects = new Set(refutation?.suspects.map(([cell]) => cell));
  const [mark, amounts]: [Face['mark'], number[]] =
    tool === 'wiring'
      ? ['step', puzzle.board.map((_, cell) => stepOf(puzzle.moves?.[chosen.value], cell))]
      : refutation
        ? ['witness', refutation.witness]
        : ['press', solving && puzzle.pressesCells ? shownPresses.value : []];
  return ({ cell }) => {
    if (cell === null) return { state: null, amount: 0, suspect: false };
    const amount = amounts[cell] ?? 0;
    return { state: states[cell], mark: amount ? mark : undefined, amount, suspect: suspects.has(cell) };
  };
});

/** A step as its shortest turn: with four states, 3 is −1. */
export function signed(step: number): string {
  const { states } = now().puzzle;
  return 2 * step > states ? `−${states - step}` : `+${step}`;
}

export function stateName(state: number): string {
  const { states, symbols } = now().puzzle;
  if (shownLook.value === 'symbols') return symbols[state];
  if (shownLook.value === 'cards') return text.cardStates[state];
  return shownLook.value === 'lights' && states === 2 ? text.lightStates[state] : String(state);
}

/** The letter or number that a wiring's cell goes by. */
export function cellName(cell: number): string {
  return now().puzzle.board.length <= 26 ? String.fromCharCode(65 + cell) : String(cell + 1);
}

export function placeName({ cell, row, column }: Pick<Spot, 'cell' | 'row' | 'column'>): string {
  const { rows, pressesCells } = now().puzzle;
  if (cell !== null && !pressesCells) return text.cell(cellName(cell));
  return rows.length === 1 ? text.cell(String(column + 1)) : text.place(row + 1, column + 1);
}

/** A cell in words. */
export function describe(spot: Spot, { state, mark, amount, suspect }: Face): string {
  const shown = spot.cell === null ? text.hole : state === null ? text.anyState : stateName(state);
  const marked =
    mark &&
    { press: text.pressTimes, witness: text.weighted, step: () => text.changedBy(signed(amount)) }[mark](amount);
  return [placeName(spot), shown, marked, suspect && text.suspect].filter(Boolean).join(text.comma);
}

/** Gives a cell the value that `next` makes of its present one: its state, its goal or its step. */
export function change({ cell, row, column }: Spot, next: (value: number, values: number) => number): void {
  const { states, pressesCells } = now().puzzle;
  if (mode.value === 'holes') return edit((puzzle) => withHoleToggled(puzzle, row, column));
  if (cell === null) return;
  switch (mode.value) {
    case 'follow':
      return pressesCells ? press(cell) : undefined;
    case 'enter':
      return edit((puzzle) => ({ ...puzzle, board: puzzle.board.with(cell, next(puzzle.board[cell], states)) }));
    case 'wiring':
      return editMove((move) => withStep(move, cell, next(stepOf(move, cell), states)));
    case 'goal':
      return edit((puzzle) => {
        // "Any state" comes after the last state.
        const goal = goalPicture(puzzle);
        const value = next(goal[cell] ?? states, states + 1);
        return { ...puzzle, goal: goal.with(cell, value === states ? null : value) };
      });
  }
}
