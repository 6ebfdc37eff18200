import type { JSX } from 'preact';
import { shownLook, stateName } from '../cells';
import { now } from '../state';
import { text } from '../text';
import { Glyph } from './Glyph';

/** More states than this are plain numbers, whose order needs no legend. */
const MOST_STATES = 8;

function goalName(): string {
  const { goal } = now().puzzle;
  return Array.isArray(goal) ? text.picture : goal === 'same' ? text.same : text.all(stateName(goal));
}

/** The goal, and which way a step turns a cell. */
export function Legend(): JSX.Element {
  const { states, goal } = now().puzzle;
  const order = Array.from({ length: states + 1 }, (_, state) => state % states);
  return (
    <div class="legend">
      <span>
        {text.target} {goalName()}{' '}
        {typeof goal === 'number' && ['lights', 'cards', 'arrows'].includes(shownLook.value) && <Glyph state={goal} />}
      </span>
      {states > 2 && states <= MOST_STATES && (
        <span role="img" aria-label={`${text.order} ${order.map(stateName).join(text.comma)}`}>
          +1
          {order.map((state, at) => (
            <>
              {at > 0 && '›'}
              <Glyph state={state} />
            </>
          ))}
        </span>
      )}
    </div>
  );
}
