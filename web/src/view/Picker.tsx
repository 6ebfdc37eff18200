import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { load } from '../actions';
import { type Entry, gallery } from '../gallery';
import { layout } from '../layout';
import { ruleKey } from '../puzzle';
import { now } from '../state';
import { text } from '../text';
import { Dialog } from './Dialogs';

const current = computed(() => {
  const { puzzle } = now();
  return gallery.value.find(
    (entry) => entry.puzzle.board.length === puzzle.board.length && entry.key === ruleKey(puzzle),
  );
});

function title({ name }: Entry): string {
  return text.puzzles[name] ?? name;
}

function Thumbnail({ entry: { picture, look } }: { entry: Entry }): JSX.Element {
  const { width, height, round, spots } = layout(picture);
  const tall = look === 'cards' ? 1.5 : 1;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height * tall}`} aria-hidden="true">
      {spots.map(
        ({ cell, x, y }) =>
          cell !== null && (
            <g class={picture.board[cell] ? 'on' : ''} transform={`translate(${x + 0.5} ${y + tall / 2})`}>
              <rect x={-0.43} y={0.07 - tall / 2} width={0.86} height={tall - 0.14} rx={round ? 0.5 : 0.16} />
              {look === 'arrows' && (
                <path
                  d="M0 .24V-.24M-.18-.06 0-.24l.18.18"
                  transform={`rotate(${(360 * picture.board[cell]) / picture.states})`}
                />
              )}
            </g>
          ),
      )}
    </svg>
  );
}

export function Picker(): JSX.Element {
  const entry = current.value;
  const opener = (
    <span class="current">
      {entry && <Thumbnail entry={entry} />}
      <span>
        <b>{entry ? title(entry) : text.custom}</b> <small>{text.change}</small>
      </span>
    </span>
  );
  const choices = (close: () => void): JSX.Element => (
    <>
      <p class="note">{text.pictures}</p>
      <div class="gallery">
        {gallery.value.map((other) => (
          <button
            aria-current={other === entry}
            onClick={() => {
              load(other.puzzle, other.look);
              close();
            }}
          >
            <Thumbnail entry={other} />
            {title(other)}
          </button>
        ))}
      </div>
    </>
  );
  return (
    <Dialog opener={opener} title={text.choose}>
      {choices}
    </Dialog>
  );
}
