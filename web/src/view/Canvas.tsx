// A board too large for a button a cell: light where lit, with a dot where it is pressed.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describe, faceOf } from '../cells';
import type { Spot } from '../layout';
import { width } from '../puzzle';
import { now } from '../state';

/** Pixels along a cell's side. It is even, so that a hexagon's rows can be set in by half a cell. */
const SIDE = 4;
const [OFF, ON, MARK] = [
  [150, 160, 180],
  [255, 226, 140],
  [16, 28, 64],
];

interface Props {
  spots: Spot[];
  cursor: Spot;
  onTap(spot: Spot, step: number): void;
}

/** Colours as the words of an image's data. */
function pixels(colours: number[][]): Uint32Array {
  return new Uint32Array(Uint8Array.from(colours.flatMap((colour) => [...colour, 255])).buffer);
}

export function Canvas({ spots, cursor, onTap }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ puzzle }, face] = [now(), faceOf.value];
  const [across, down] = [width(puzzle), puzzle.rows.length];

  useLayoutEffect(() => {
    const image = new ImageData(across * SIDE, down * SIDE);
    const data = new Uint32Array(image.data.buffer);
    const shade = (state: number): number[] =>
      OFF.map((part, at) => part + ((ON[at] - part) * state) / (puzzle.states - 1));
    const [shades, [ink]] = [pixels(Array.from({ length: puzzle.states }, (_, state) => shade(state))), pixels([MARK])];
    for (const spot of spots) {
      const { state, mark } = face(spot);
      const corner = (spot.row * image.width + spot.x) * SIDE;
      for (let at = 0; at < SIDE * SIDE && state !== null; at++) {
        const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
        const inner = x % (SIDE - 1) > 0 && y % (SIDE - 1) > 0;
        data[corner + y * image.width + x] = mark && inner ? ink : shades[state];
      }
    }
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [face]);

  const onClick = (event: MouseEvent): void => {
    const box = canvas.current!.getBoundingClientRect();
    const [x, y] = [((event.clientX - box.x) * across) / box.width, ((event.clientY - box.y) * down) / box.height];
    // A click that came from the keyboard has no place.
    const spot =
      event.detail === 0 ? cursor : spots.find((spot) => spot.row === Math.floor(y) && spot.x <= x && x < spot.x + 1);
    if (spot) onTap(spot, event.shiftKey ? -1 : 1);
  };
  const words = describe(cursor, face(cursor));
  return (
    <>
      <button class="picture" style={{ '--across': across, '--down': down }} aria-label={words} onClick={onClick}>
        <canvas ref={canvas} width={across * SIDE} height={down * SIDE} />
        <span class="cursor" style={{ '--x': cursor.x, '--y': cursor.row }} />
      </button>
      <p class="note" aria-live="polite">
        {words}
      </p>
    </>
  );
}
