// A puzzle as the page holds it, and the edits that a player makes. What a press does, and whether a
// puzzle is sound, is for the library to say.

/** The cell at each column of each row, or null for a hole. */
export type Rows = (number | null)[][];

export interface Move {
  name: string;
  steps: [cell: number, step: number][];
}

export interface Puzzle {
  rows: Rows;
  board: number[];
  states: number;
  /** Null just when there are moves. */
  pattern: string | null;
  wrap: boolean;
  moves: Move[] | null;
  /** In a picture, null stands for any state. */
  goal: number | 'same' | (number | null)[];
  symbols: string[];
  /** Whether move i is made by pressing cell i. */
  pressesCells: boolean;
}

/** The keys of the manual. */
export interface Description {
  preset?: string;
  size?: string;
  states?: number;
  pattern?: string;
  wrap?: boolean;
  moves?: string[];
  goal?: string;
  symbols?: string;
  board?: string;
}

export function width({ rows }: Puzzle): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0);
}

/** Equal for puzzles that differ only in their boards. */
export function ruleKey({ rows, states, pattern, wrap, moves, goal }: Puzzle): string {
  return JSON.stringify([rows, states, pattern, wrap, moves, goal]);
}

/** The state wanted of each cell, with null for any. */
export function goalPicture({ goal, board }: Puzzle): (number | null)[] {
  return Array.isArray(goal) ? goal : board.map(() => (goal === 'same' ? 0 : goal));
}

export function stepOf(move: Move | undefined, cell: number): number {
  return move?.steps.find(([other]) => other === cell)?.[1] ?? 0;
}

export function withStep(move: Move, cell: number, step: number): Move {
  const others = move.steps.filter(([other]) => other !== cell);
  return { ...move, steps: step ? [...others, [cell, step]] : others };
}

/** Lays the puzzle out anew, with a cell wherever `filled` is true. Cells that stay keep their state, goal and wires. */
export function reshaped(puzzle: Puzzle, filled: boolean[][]): Puzzle {
  const sources: (number | null)[] = [];
  const rows = filled.map((row, y) =>
    row.map((cell, x) => (cell ? sources.push(puzzle.rows[y]?.[x] ?? null) - 1 : null)),
  );
  const carried = <T>(values: T[]): (T | 0)[] => sources.map((old) => (old === null ? 0 : values[old]));
  const targets = new Map(sources.map((old, cell) => [old, cell]));
  const rewired = (move: Move): Move => ({
    ...move,
    steps: move.steps.filter(([old]) => targets.has(old)).map(([old, step]) => [targets.get(old)!, step]),
  });
  return {
    ...puzzle,
    rows,
    board: carried(puzzle.board),
    goal: Array.isArray(puzzle.goal) ? carried(puzzle.goal) : puzzle.goal,
    moves: puzzle.moves?.map(rewired) ?? null,
  };
}

export function withHoleToggled(puzzle: Puzzle, row: number, column: number): Puzzle {
  const filled = puzzle.rows.map((cells, y) => cells.map((cell, x) => (cell !== null) !== (y === row && x === column)));
  return reshaped(puzzle, filled);
}

export function withStates(puzzle: Puzzle, states: number): Puzzle {
  const { goal } = puzzle;
  const kept = (state: number): number => (state < states ? state : 0);
  return {
    ...puzzle,
    states,
    symbols: [],
    board: puzzle.board.map(kept),
    goal: Array.isArray(goal) ? goal.map((state) => state && kept(state)) : goal === 'same' ? goal : kept(goal),
  };
}
