// The controls above and below the board.

import type { JSX } from 'preact';
import { clear, editWiring, reset, undo } from '../actions';
import { hidden, hinted, mode, now, past } from '../state';
import { text } from '../text';

function help(): string {
  if (mode.value !== 'follow') return text.help[mode.value];
  return hidden.value ? text.help.play : now().puzzle.pressesCells ? text.help.follow : text.help.buttons;
}

export function Modes(): JSX.Element {
  const tab = (name: keyof typeof text.modes): JSX.Element => (
    <button aria-pressed={mode.value === name} onClick={name === 'wiring' ? editWiring : () => (mode.value = name)}>
      {name === 'follow' && hidden.value ? text.play : text.modes[name]}
    </button>
  );
  return (
    <>
      <div class="modes" role="group" aria-label={text.taps}>
        {tab('enter')}
        {now().puzzle.moves && tab('wiring')}
        {tab('follow')}
      </div>
      <p class="help">
        {help()}{' '}
        {(mode.value === 'holes' || mode.value === 'goal') && (
          <button onClick={() => (mode.value = 'enter')}>{text.done}</button>
        )}
      </p>
    </>
  );
}

export function Tools(): JSX.Element {
  const { answer, made } = now();
  const hint = (): void => {
    hidden.value = hinted.value = true;
    mode.value = 'follow';
  };
  // These stay focusable when there is nothing to do, so that a keyboard keeps its place.
  return (
    <div class="tools">
      <button aria-disabled={past.value.length === 0} onClick={undo}>
        {text.undo}
      </button>
      {mode.value === 'follow' ? (
        <button aria-disabled={made === 0} onClick={() => made > 0 && reset()}>
          {text.reset}
        </button>
      ) : (
        <button onClick={clear}>{text.clear}</button>
      )}
      <button aria-disabled={!answer || !('count' in answer) || answer.count === 0} onClick={hint}>
        {text.hint}
      </button>
      <label class="switch">
        <input type="checkbox" checked={!hidden.value} onChange={() => (hidden.value = !hidden.value)} />
        {text.showAnswer}
      </label>
    </div>
  );
}
