// The page's words, in the first of the browser's languages that it has.

import { english } from './english';
import { chinese } from './chinese';

const preferred = navigator.languages.find((language) => /^(en|zh)\b/i.test(language));

export const text: typeof english = preferred?.toLowerCase().startsWith('zh') ? chinese : english;
