import type { JSX, TargetedEvent } from 'preact';
import { edit, editWiring, resized, setPattern } from '../actions';
import { shownLook, stateName } from '../cells';
import { type Look, LOOKS } from '../link';
import { width, withStates } from '../puzzle';
import { failure, look, type Mode, mode, now } from '../state';
import { text } from '../text';

interface CountProps {
  label: string;
  value: number;
  min: number;
  step?: number;
  set(value: number): void;
}

function Count({ label, value, min, step, set }: CountProps): JSX.Element {
  const onChange = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    if (input.reportValidity()) set(input.valueAsNumber);
  };
  const failed = failure.value !== null;
  // The field is left alone while it is typed in, and follows the puzzle when that changes or a change fails.
  const follow = (input: HTMLInputElement | null): void => {
    if (input && (failed || input.dataset.value !== String(value))) input.value = input.dataset.value = String(value);
  };
  return (
    <label>
      {label}
      <input ref={follow} type="number" required min={min} step={step} onChange={onChange} />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  set(value: string): void;
}

function Choice({ label, value, options, set }: ChoiceProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => set(event.currentTarget.value)}>
        {options.map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </label>
  );
}

/** Changes what a tap does, and goes to the board. */
function editOnBoard(next: Mode): void {
  mode.value = next;
  document.querySelector<HTMLElement>('.stage [tabindex="0"], .picture')?.focus();
}

export function Settings(): JSX.Element {
  const { puzzle } = now();
  const { states, pattern, goal, symbols, rows } = puzzle;
  const patterns = Object.entries({ ...(pattern && { [pattern]: pattern }), ...text.patterns, wired: text.wired });
  const goals = Array.from({ length: states }, (_, state): [string, string] => [
    String(state),
    text.all(stateName(state)),
  ]);
  const looks = LOOKS.filter((look) => (look === 'cards' ? states === 2 : look !== 'symbols' || symbols.length > 0));
  const setGoal = (value: string): void =>
    value === 'picture'
      ? editOnBoard('goal')
      : edit((puzzle) => ({ ...puzzle, goal: value === 'same' ? value : Number(value) }));

  return (
    <details>
      <summary>{text.settings}</summary>
      <div class="settings">
        <div class="counts">
          <Count
            label={text.width}
            value={width(puzzle)}
            min={1}
            set={(across) => edit((old) => resized(old, across, old.rows.length))}
          />
          <Count
            label={text.height}
            value={rows.length}
            min={1}
            step={pattern === 'hex' ? 2 : 1}
            set={(down) => edit((old) => resized(old, width(old), down))}
          />
          <Count label={text.states} value={states} min={2} set={(states) => edit((old) => withStates(old, states))} />
        </div>
        <Choice
          label={text.pattern}
          value={pattern ?? 'wired'}
          options={patterns}
          set={(value) => (value === 'wired' ? editWiring() : setPattern(value))}
        />
        <Choice
          label={text.goal}
          value={Array.isArray(goal) ? 'picture' : String(goal)}
          options={[...goals, ['same', text.same], ['picture', text.picture]]}
          set={setGoal}
        />
        <Choice
          label={text.look}
          value={shownLook.value}
          options={looks.map((look) => [look, text.looks[look]])}
          set={(value) => (look.value = value as Look)}
        />
        <label class="switch">
          <input
            type="checkbox"
            checked={puzzle.wrap}
            disabled={pattern === null || pattern === 'hex'}
            onChange={() => edit((old) => ({ ...old, wrap: !old.wrap }))}
          />
          {text.wrap}
        </label>
        <button onClick={() => editOnBoard('holes')}>{text.editHoles}</button>
        <button onClick={() => editOnBoard('goal')}>{text.editGoal}</button>
      </div>
    </details>
  );
}
