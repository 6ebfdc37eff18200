import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { copyLink, saveFile } from '../share';
import { failure, position } from '../state';
import { text } from '../text';
import { Board } from './Board';
import { Modes, Tools } from './Controls';
import { NewPuzzle, Paste, Problem } from './Dialogs';
import { Legend } from './Legend';
import { Moves } from './Moves';
import { Picker } from './Picker';
import { Settings } from './Settings';
import { Reason, Status } from './Status';

function Share(): JSX.Element {
  const note = useSignal('');
  const say = (words: string): void => {
    note.value = words;
    setTimeout(() => (note.value = ''), 4000);
  };
  const copy = (): Promise<void> =>
    copyLink().then(
      () => say(text.copied),
      () => say(text.copyByHand),
    );
  return (
    <div class="share">
      <button onClick={copy}>{text.copy}</button>
      <button onClick={saveFile}>{text.save}</button>
      <p aria-live="polite">{note.value || text.private}</p>
    </div>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <header>
        <img src="icon.svg" alt="" width="26" height="26" />
        <h1>unflip</h1>
        <p>{text.tagline}</p>
      </header>
      <main>
        {failure.value && <Problem failure={failure.value} />}
        {position.value && (
          <>
            <div class="sources">
              <Picker />
              <Paste />
              <NewPuzzle />
            </div>
            <div class="card">
              <Modes />
              <Status />
              <Board />
              <Legend />
              <Moves />
              <Reason />
              <Tools />
            </div>
            <Settings />
            <Share />
          </>
        )}
      </main>
    </>
  );
}
