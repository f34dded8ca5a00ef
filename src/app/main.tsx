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
/** Where the Rules screen leads back to. */
let beforeRules: string | undefined;
addEventListener('hashchange', () => {
  if (routeOf(address.value)?.screen !== 'rules') beforeRules = address.value || undefined;
  address.value = location.hash;
});

const openRules = async () => (await import('./rules/rules-screen')).rulesScreen(address, beforeRules);

const openArmies = async () => (await import('./armies/armies-screen')).armiesScreen(address);

const openLab = async () => (await import('./lab/lab-screen')).labScreen(address);

const openWorkshop = async () => (await import('./workshop/workshop-screen')).workshopScreen(address);

function App() {
  const route = routeOf(address.value);
  if (!route) return <Home />;
  const { screen, id } = route;
  if (screen === 'armies') return <Loaded key={screen} load={openArmies} waiting="Mustering the armies…" />;
  if (screen === 'lab') return <Loaded key={screen} load={openLab} waiting="Opening the Lab…" />;
  if (screen === 'rules') return <Loaded key={screen} load={openRules} waiting="Opening the rules…" />;
  if (screen === 'workshop')
    return <Loaded key={screen} load={openWorkshop} waiting="Opening the Workshop…" />;
  const open = async () => {
    const [{ screenFor }, saved] = await Promise.all([
      SCREENS[screen](),
      loadBattle(id, screen === 'battle'),
    ]);
    return screenFor(saved);
  };
  return <Loaded key={address.value} load={open} waiting="Setting out the table…" />;
}

// The panels take these from the board, so that the two always match.
const { wood, baseplate } = TABLE_COLOURS;
const shared = { wood, baseplate, 'side-0': SIDE_COLOURS[0], 'side-1': SIDE_COLOURS[1] };
for (const [name, colour] of Object.entries(shared)) document.body.style.setProperty(`--${name}`, colour);

render(<App />, document.body);
