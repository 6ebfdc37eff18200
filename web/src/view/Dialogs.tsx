import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX, SubmitEventHandler } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { generate, paste } from '../actions';
import { type Failure, now } from '../state';
import { text } from '../text';

export function Problem({ failure }: { failure: Failure }): JSX.Element {
  // The library names the program's options, which are fields here.
  const why = failure.why.replace('--states', `“${text.states}”`).replace('--symbols', `“${text.symbols}”`);
  return (
    <p class="problem" role="alert">
      <b>{failure.what}</b> {why}
    </p>
  );
}

interface Props {
  /** What the button that opens it shows. */
  opener: ComponentChildren;
  title: string;
  /** Called only while it is open. */
  children(close: () => void): JSX.Element;
}

export function Dialog({ opener, title, children }: Props): JSX.Element {
  const [dialog, open, id] = [useRef<HTMLDialogElement>(null), useSignal(false), useId()];
  const close = (): void => dialog.current?.close();
  const show = (element: HTMLDialogElement | null): void => {
    dialog.current = element;
    if (element && open.value && !element.open) queueMicrotask(() => element.showModal());
  };
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => (open.value = true)}>
        {opener}
      </button>
      {open.value && (
        <dialog ref={show} aria-labelledby={id} onClose={() => (open.value = false)}>
          <h2 id={id}>{title}</h2>
          {children(close)}
          <button class="close" aria-label={text.close} onClick={close}>
            ×
          </button>
        </dialog>
      )}
    </>
  );
}

/** Handles a form's submission, with a way to read its fields. */
function submitted(use: (field: (name: string) => string) => void): SubmitEventHandler<HTMLFormElement> {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    use((name) => String(fields.get(name)));
  };
}

function PasteForm({ close }: { close(): void }): JSX.Element {
  const failure = useSignal<Failure | null>(null);
  const { states, symbols } = now().puzzle;
  const onSubmit = submitted((field) =>
    paste(field('text'), { states: Number(field('states')), symbols: field('symbols') || undefined }).then(
      close,
      (error: Error) => (failure.value = { what: text.cannotRead, why: error.message }),
    ),
  );
  return (
    <form onSubmit={onSubmit}>
      <label class="wide">
        {text.pasteLabel}
        <textarea
          name="text"
          rows={7}
          required
          spellcheck={false}
          autocapitalize="off"
          placeholder={'01010\n11011\n00000'}
        />
      </label>
      <label>
        {text.states}
        <input name="states" type="number" min={2} max={255} required defaultValue={states} />
      </label>
      <label>
        {text.symbols}
        <input name="symbols" autocapitalize="off" defaultValue={symbols.join('')} />
      </label>
      {failure.value && <Problem failure={failure.value} />}
      <button class="primary wide">{text.open}</button>
    </form>
  );
}

export function Paste(): JSX.Element {
  return (
    <Dialog opener={text.paste} title={text.pasteTitle}>
      {(close) => <PasteForm close={close} />}
    </Dialog>
  );
}

export function NewPuzzle(): JSX.Element {
  const last = useSignal<number>();
  const form = (close: () => void): JSX.Element => {
    const onSubmit = submitted((field) => {
      generate((last.value = Number(field('par'))));
      close();
    });
    return (
      <form onSubmit={onSubmit}>
        <label class="wide">
          {text.par}
          <input
            name="par"
            type="number"
            min={1}
            max={1e9}
            required
            defaultValue={last.value ?? Math.ceil(now().puzzle.board.length / 4)}
          />
        </label>
        <button class="primary wide">{text.play}</button>
      </form>
    );
  };
  return (
    <Dialog opener={text.newPuzzle} title={text.newPuzzle}>
      {form}
    </Dialog>
  );
}
