import type { JSX } from 'preact';
import { shownLook } from '../cells';
import { now } from '../state';

const SUN =
  'M12 8a4 4 0 1 0 .01 0M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1 1M17.4 17.4l1 1M5.6 18.4l1-1M17.4 6.6l1-1';
const HEART = 'M12 20C1 12 4 5 8 5q3 0 4 3 1-3 4-3c4 0 7 7-4 15';
const ARROW = 'M12 20V4M5.5 10.5 12 4l6.5 6.5';

/** State 1 is amber, and the others are spread round the colour wheel. */
function hue(state: number, states: number): number {
  return 86 + ((state - 1) * 360) / Math.max(states - 1, 2);
}

/** A state, told by shape as well as colour. Null is any state. */
export function Glyph({ state }: { state: number | null }): JSX.Element {
  const [{ states, symbols }, look] = [now().puzzle, shownLook.value];
  const icon = (path: string, turns = 0): JSX.Element => (
    <svg viewBox="0 0 24 24" style={{ rotate: `${turns}turn` }}>
      <path d={path} />
    </svg>
  );
  const content = (): JSX.Element | string | number | false => {
    if (state === null) return '?';
    if (look === 'symbols') return symbols[state];
    if (look === 'cards') return state === 0 && icon(HEART);
    if (look === 'arrows') return icon(ARROW, state / states);
    return look === 'lights' && states === 2 ? state === 1 && icon(SUN) : state;
  };
  return (
    <span
      class={`glyph ${look} ${state ? 'on' : 'off'}`}
      style={{ '--hue': hue(state ?? 0, states) }}
      aria-hidden="true"
    >
      {content()}
      {look === 'arrows' && state !== null && <small>{state}</small>}
    </span>
  );
}
