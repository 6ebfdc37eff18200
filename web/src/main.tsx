import { render } from 'preact';
import { loadGallery } from './gallery';
import { followAddress } from './share';
import { act } from './state';
import { text } from './text';
import { App } from './view/App';
import './view/page.css';
import './view/board.css';

document.documentElement.lang = text.language;
document.title = `unflip · ${text.tagline}`;
followAddress();
act(text.cannotStart, loadGallery);
render(<App />, document.body);
