// Moves as buttons: to press where they are not cells, and to choose in the wiring editor.

import type { JSX } from 'preact';
import { addMove, editMove, press, removeMove } from '../actions';
import { cellName, shownPresses, signed } from '../cells';
import type { Move } from '../puzzle';
import { chosen, mode, now } from '../state';
import { text } from '../text';

export function moveName({ name }: Move, index: number): string {
  return name || text.button(index + 1);
}

function effect({ steps }: Move): string {
  return steps.map(([cell, step]) => cellName(cell) + (step === 1 ? '' : signed(step))).join(' ') || text.nothing;
}

export function Moves(): JSX.Element | null {
  const { moves, pressesCells } = now().puzzle;
  const wiring = mode.value === 'wiring';
  if (!moves || (!wiring && (pressesCells || mode.value === 'holes' || mode.value === 'goal'))) return null;
  const button = (move: Move, index: number): JSX.Element => {
    const times = wiring ? 0 : (shownPresses.value[index] ?? 0);
    const follow = (): void => {
      mode.value = 'follow';
      press(index);
    };
    return (
      <button
        class={times ? 'press' : ''}
        aria-pressed={wiring ? index === chosen.value : undefined}
        onClick={wiring ? () => (chosen.value = index) : follow}
      >
        <b>
          <bdi>{moveName(move, index)}</bdi>
        </b>{' '}
        {times > 0 && <span class="badge">×{times}</span>} <small>{effect(move)}</small>
      </button>
    );
  };
  return (
    <>
      <div class="moves" role="group" aria-label={text.buttons}>
        {moves.map(button)}
      </div>
      {wiring && (
        <div class="wiring">
          <input
            key={chosen.value}
            aria-label={text.name}
            placeholder={text.name}
            defaultValue={moves[chosen.value].name}
            onChange={({ currentTarget: { value } }) => editMove((move) => ({ ...move, name: value }))}
          />
          <button disabled={moves.length === 1} onClick={removeMove}>
            {text.remove}
          </button>
          <button onClick={addMove}>{text.add}</button>
        </div>
      )}
    </>
  );
}
