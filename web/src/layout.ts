// Where each cell is drawn, in cell widths.

import { type Puzzle, width } from './puzzle';

export interface Spot {
  /** Null for a hole. */
  cell: number | null;
  row: number;
  column: number;
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** Whether cells are drawn as discs. */
  round: boolean;
  spots: Spot[];
}

/** A longer ring is drawn as a row. */
const RING_CELLS = 24;

export function layout(puzzle: Puzzle): Layout {
  const [{ rows }, across] = [puzzle, width(puzzle)];
  if (puzzle.wrap && rows.length === 1 && across >= 3 && across <= RING_CELLS) {
    const radius = 0.55 / Math.sin(Math.PI / across);
    const spots = rows[0].map((cell, column) => {
      const angle = (2 * Math.PI * column) / across;
      return { cell, row: 0, column, x: radius * (1 + Math.sin(angle)), y: radius * (1 - Math.cos(angle)) };
    });
    return { width: 2 * radius + 1, height: 2 * radius + 1, round: true, spots };
  }
  const round = puzzle.pattern === 'hex';
  const pitch = round ? Math.sqrt(3) / 2 : 1;
  const spots = rows.flatMap((cells, row) =>
    cells.map((cell, column) => ({ cell, row, column, x: column + (across - cells.length) / 2, y: row * pitch })),
  );
  return { width: across, height: (rows.length - 1) * pitch + 1, round, spots };
}

/** The spot that a key leads to from `from`, among `spots`; undefined if the key is not for moving. */
export function neighbour(spots: Spot[], from: Spot, key: string): Spot | undefined {
  const at = spots.indexOf(from);
  const nearest = (side: Spot[]): Spot =>
    side
      .filter(({ row }) => row === side[0].row)
      .reduce((best, spot) => (Math.abs(spot.x - from.x) < Math.abs(best.x - from.x) ? spot : best), side[0] ?? from);
  switch (key) {
    case 'ArrowLeft':
      return spots.at(at - 1);
    case 'ArrowRight':
      return spots[(at + 1) % spots.length];
    case 'ArrowUp':
      return nearest(spots.filter(({ row }) => row < from.row).reverse());
    case 'ArrowDown':
      return nearest(spots.filter(({ row }) => row > from.row));
    case 'Home':
      return spots[0];
    case 'End':
      return spots.at(-1);
  }
}
