// The puzzle in the address and in a file.

import { computed, effect } from '@preact/signals';
import { load } from './actions';
import { readLink, writeLink } from './link';
import type { Puzzle } from './puzzle';
import { act, editor, fail, hidden, look, now, position } from './state';
import { text } from './text';

const EXAMPLE = { board: '10100/10100/00011/11001/01000' };
/** Browsers refuse to change the address more often than this. */
const ADDRESS_MS = 350;

/** The puzzle as it was entered, without the presses made since. */
function entered(): Puzzle {
  return { ...now().puzzle, board: now().start };
}

async function hash(): Promise<string> {
  return writeLink({ keys: await editor.ask('describe', entered()), look: look.value, hidden: hidden.value });
}

async function open(): Promise<void> {
  const link = readLink(location.hash);
  load(await editor.ask('open', link.keys), link.look, link.hidden);
}

/** Opens the address's puzzle or the example, and from then on keeps address and puzzle alike. */
export function followAddress(): void {
  const example = async (): Promise<void> => load(await editor.ask('open', EXAMPLE), 'lights');
  const start = computed(() => position.value?.start);
  let timer: number | undefined;
  let first = true;
  act(text.cannotStart, async () => {
    await (location.hash ? open().catch((error) => example().then(() => fail(text.badLink, error))) : example());
    effect(() => {
      void [start.value, look.value, hidden.value];
      // A damaged link stays in the address until the player goes on.
      if (first) return void (first = false);
      clearTimeout(timer);
      timer = window.setTimeout(async () => history.replaceState(null, '', await hash()), ADDRESS_MS);
    });
  });
  addEventListener('hashchange', () => {
    clearTimeout(timer);
    act(text.badLink, location.hash ? open : example);
  });
}

export async function copyLink(): Promise<void> {
  history.replaceState(null, '', await hash());
  await navigator.clipboard.writeText(location.href);
}

export async function saveFile(): Promise<void> {
  const file = await editor.ask('export', entered());
  const href = URL.createObjectURL(new Blob([file], { type: 'application/toml' }));
  Object.assign(document.createElement('a'), { href, download: 'puzzle.toml' }).click();
}
