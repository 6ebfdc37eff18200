// The puzzle in the address, after the `#`: the keys of a description, as a query.
// The version comes last, so that a link that was cut short is noticed.

import type { Description } from './puzzle';
import { text } from './text';

export const LOOKS = ['lights', 'cards', 'numbers', 'arrows', 'symbols'] as const;
export type Look = (typeof LOOKS)[number];

export interface Link {
  keys: Description;
  look: Look;
  /** Whether the answer is kept from the player. */
  hidden: boolean;
}

const VERSION = '1';
const TEXT_KEYS = ['board', 'pattern', 'goal', 'symbols'] as const;
/** What each of the other keys may hold. */
const FORMS = new Map([
  ['states', /^\d{1,9}$/],
  ['wrap', /^true$/],
  ['look', new RegExp(`^(${LOOKS.join('|')})$`)],
  ['answer', /^hidden$/],
  ['v', /^\d+$/],
]);

export function writeLink({ keys: { moves, ...keys }, look, hidden }: Link): string {
  const query = new URLSearchParams(Object.entries(keys).map(([key, value]) => [key, String(value)]));
  moves?.forEach((move) => query.append('move', move));
  if (look !== 'lights') query.append('look', look);
  if (hidden) query.append('answer', 'hidden');
  query.append('v', VERSION);
  return `#${query.toString().replaceAll('%2F', '/')}`;
}

/** Throws if the link is damaged. Whether its keys make a puzzle is for the library to say. */
export function readLink(hash: string): Link {
  const query = new URLSearchParams(hash.slice(1));
  if (Number(query.get('v')) > Number(VERSION)) throw new Error(text.linkNewer);
  if (!hash.endsWith(`&v=${VERSION}`)) throw new Error(text.linkCut);
  for (const [key, value] of query) {
    const known = key === 'move' || TEXT_KEYS.some((other) => other === key) || FORMS.get(key)?.test(value);
    const repeated = key !== 'move' && query.getAll(key).length > 1;
    if (!known || repeated || value.includes('\ufffd')) throw new Error(text.linkKey(key.slice(0, 40)));
  }
  const keys: Description = {
    ...Object.fromEntries(TEXT_KEYS.map((key) => [key, query.get(key) ?? undefined])),
    states: Number(query.get('states') ?? 2),
    wrap: query.has('wrap'),
    moves: query.has('move') ? query.getAll('move') : undefined,
  };
  return { keys, look: (query.get('look') ?? 'lights') as Look, hidden: query.has('answer') };
}
