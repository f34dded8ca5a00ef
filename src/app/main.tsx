import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/alegreya-sans/latin-400-italic.css';
import '@fontsource/alegreya-sans/latin-700.css';
import '@fontsource/alegreya-sc/latin-700.css';
import './styles/base.css';
import './styles/controls.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { SIDE_COLOURS, TABLE_COLOURS } from '../tabletop/palette';
import { Home } from './home/home';
import { Loaded } from './parts/loaded';
import { routeOf } from './route';
import { loadBattle } from './storage';

const SCREENS = {
  battle: () => import('./battle/battle-screen'),
  replay: () => import('./replay/replay-screen'),
};

const address = signal(location.hash);
addEventListener('hashchange', () => (address.value = location.hash));

function App() {
  const route = routeOf(address.value);
  if (!route) return <Home />;
  const open = async () => {
    const [{ screenFor }, saved] = await Promise.all([SCREENS[route.screen](), loadBattle(route.id)]);
    return screenFor(saved);
  };
  return <Loaded key={address.value} load={open} waiting="Setting out the table…" />;
}

// The panels take these from the board, so that the two always match.
const { wood, baseplate } = TABLE_COLOURS;
const shared = { wood, baseplate, 'side-0': SIDE_COLOURS[0], 'side-1': SIDE_COLOURS[1] };
for (const [name, colour] of Object.entries(shared)) document.body.style.setProperty(`--${name}`, colour);

render(<App />, document.body);
