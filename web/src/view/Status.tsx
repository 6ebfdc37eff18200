// The answer in words.

import type { JSX } from 'preact';
import { edit } from '../actions';
import { placeName, shownPresses, stateName } from '../cells';
import { hidden, mode, now, progress, searching, stop } from '../state';
import { text } from '../text';
import { moveName } from './Moves';

/** The most presses that are read out, and the most changes that are offered. */
const [MOST_SPOKEN, MOST_SUSPECTS] = [12, 6];

function cellPlace(cell: number): string {
  const { rows } = now().puzzle;
  const row = rows.findIndex((cells) => cells.includes(cell));
  return placeName({ cell, row, column: rows[row].indexOf(cell) });
}

function summary(): [headline: string, detail: string] {
  const { answer, made } = now();
  if (!answer) return ['', ''];
  if ('witness' in answer) return [text.noSolution, text.seeWhy];
  if (answer.count === 0) return [text.solved, made > 0 ? text.solvedIn(made) : text.atGoal];
  const proof = answer.bound === answer.count ? text.fewest : text.unproven(answer.bound);
  return [(made > 0 ? text.toGo : text.presses)(answer.count), proof];
}

/** The first presses, for a screen reader. */
function spoken(): string {
  const { moves, pressesCells } = now().puzzle;
  const items: string[] = [];
  shownPresses.value.forEach((times, move) => {
    if (times === 0 || items.length === MOST_SPOKEN) return;
    items.push(`${pressesCells ? cellPlace(move) : moveName(moves![move], move)} × ${times}`);
  });
  return items.length > 0 && progress.value === null && (mode.value === 'follow' || hidden.value)
    ? text.pressThis(items.join('; '))
    : '';
}

export function Status(): JSX.Element {
  const [headline, detail] = summary();
  return (
    <div class="status">
      <div role="status" aria-busy={progress.value !== null}>
        <h2 class={headline ? '' : 'waiting'}>{headline || (searching.value ? text.working : text.stopped)}</h2>
        <p>{detail}</p>
        <span class="unseen">{spoken()}</span>
      </div>
      {progress.value !== null && (
        <div class="search">
          {progress.value > 0.01 ? (
            <progress aria-label={text.searching} value={progress.value} />
          ) : (
            <progress key="open" aria-label={text.searching} />
          )}
          <button onClick={stop}>{text.stop}</button>
        </div>
      )}
    </div>
  );
}

/** Why the board has no solution, and the changes that would mend it. */
export function Reason(): JSX.Element | null {
  const { answer, puzzle } = now();
  if (!answer || !('witness' in answer) || (mode.value !== 'enter' && mode.value !== 'follow')) return null;
  const mend = ([cell, state]: [number, number]): JSX.Element => (
    <button onClick={() => edit((puzzle) => ({ ...puzzle, board: puzzle.board.with(cell, state) }))}>
      {text.setTo(cellPlace(cell), stateName(state))}
    </button>
  );
  return (
    <div class="reason">
      <p>
        {puzzle.states === 2
          ? text.parityReason(...answer.sums, stateName(1))
          : text.sumReason(...answer.sums, puzzle.states)}
      </p>
      <p>{answer.suspects.length > 0 ? text.mistyped : text.notMistyped}</p>
      <div>{answer.suspects.slice(0, MOST_SUSPECTS).map(mend)}</div>
    </div>
  );
}
