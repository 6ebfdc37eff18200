// The board, with one stop for the Tab key and a cursor that the arrow keys move.

import { computed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { cellName, change, describe, type Face, faceOf, shownLook, signed } from '../cells';
import { layout, neighbour, type Spot } from '../layout';
import { mode, now } from '../state';
import { text } from '../text';
import { Canvas } from './Canvas';
import { Glyph } from './Glyph';

/** A larger board is drawn as one picture. */
const MOST_BUTTONS = 625;
/** Digits typed within this time make one number. */
const TYPING_MS = 800;

const puzzle = computed(() => now().puzzle);
const shape = computed(() => layout(puzzle.value));

function badge({ mark, amount }: Face): string | false {
  const { states } = now().puzzle;
  return mark === 'step' ? signed(amount) : mark !== undefined && states > 2 && `×${amount}`;
}

export function Board(): JSX.Element {
  const { width, height, round, spots: all } = shape.value;
  const spots = mode.value === 'holes' ? all : all.filter(({ cell }) => cell !== null);
  const [index, typed] = [useSignal(0), useRef({ number: 0, time: -Infinity, index: -1 })];
  const board = useRef<HTMLDivElement>(null);
  const cursor = spots[Math.min(index.value, spots.length - 1)];

  const tap = (spot: Spot, step: number): void => {
    index.value = spots.indexOf(spot);
    change(spot, (value, values) => (value + values + step) % values);
  };
  const moveTo = (spot: Spot): void => {
    index.value = spots.indexOf(spot);
    board.current?.querySelectorAll('button')[index.value]?.focus();
  };
  const type = (digit: number, time: number): void => {
    const [{ states }, last] = [now().puzzle, typed.current];
    const goesOn = states > 10 && last.index === index.value && time - last.time < TYPING_MS;
    const number = goesOn && 10 * last.number + digit < states ? 10 * last.number + digit : digit;
    typed.current = { number, time, index: index.value };
    if (number >= states) return;
    change(cursor, () => number);
    if (states <= 10) moveTo(neighbour(spots, cursor, 'ArrowRight')!);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = neighbour(spots, cursor, event.key);
    if (next) moveTo(next);
    else if (/^\d$/.test(event.key) && mode.value !== 'follow' && mode.value !== 'holes')
      type(Number(event.key), event.timeStamp);
    else return;
    event.preventDefault();
  };

  const idle = mode.value === 'follow' && !puzzle.value.pressesCells;
  const button = (spot: Spot, at: number): JSX.Element => {
    const face = faceOf.value(spot);
    return (
      <button
        class={`cell ${face.mark ?? ''} ${spot.cell === null ? 'hole' : ''}`}
        style={{ '--x': spot.x, '--y': spot.y }}
        tabIndex={spot === cursor ? 0 : -1}
        aria-label={describe(spot, face)}
        aria-disabled={idle}
        onFocus={() => (index.value = at)}
        onClick={(event) => tap(spot, event.shiftKey ? -1 : 1)}
      >
        {spot.cell !== null && <Glyph state={face.state} />}
        {spot.cell !== null && !puzzle.value.pressesCells && <span class="tag">{cellName(spot.cell)}</span>}
        {badge(face) && <span class="badge">{badge(face)}</span>}
        {face.suspect && <span class="suspect">?</span>}
      </button>
    );
  };
  const tall = shownLook.value === 'cards' && !round && height === 1;
  return (
    <div
      class="stage"
      ref={board}
      role="group"
      aria-label={text.board}
      aria-description={text.keys}
      onKeyDown={onKeyDown}
    >
      {all.length > MOST_BUTTONS ? (
        <Canvas spots={spots} cursor={cursor} onTap={tap} />
      ) : (
        <div
          class={`board ${round ? 'round' : ''}`}
          style={{ '--across': width, '--down': height, '--tall': tall ? 1.4 : 1 }}
        >
          {spots.map(button)}
        </div>
      )}
    </div>
  );
}
