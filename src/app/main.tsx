import './look';
import './styles/storage-alert.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { Home } from './home/home';
import { rulesRecord } from './keeping/rules-in-force';
import { StorageAlert } from './keeping/storage-alert';
import { Loaded } from './parts/loaded';
import { manualAt, routeOf } from './route';
import { openBattle, openReplay, openShared } from './to-battle';

const address = signal(location.hash);
/** Where the Rules screen leads back to. */
let beforeRules: string | undefined;

addEventListener('hashchange', () => {
  if (routeOf(address.value)?.screen !== 'rules') beforeRules = address.value || undefined;
  address.value = location.hash;
});

const openRules = async () => (await import('./rules/rules-screen')).rulesScreen(address, beforeRules);

const openArmies = async () => (await import('./armies/armies-screen')).armiesScreen(address);

const openMaker = async () => (await import('./characters/characters-screen')).charactersScreen(address);

const openLab = async () => (await import('./lab/lab-screen')).labScreen(address);

const openWorkshop = async () => (await import('./workshop/workshop-screen')).workshopScreen(address);

const openReplays = async () => (await import('./replays/replays-screen')).replaysScreen();

function App() {
  const route = routeOf(address.value);
  if (!route) return <Home />;
  const { screen } = route;
  switch (screen) {
    case 'armies':
      // Its lists are priced as it loads, and another tab may put other rules in force.
      return (
        <Loaded key={`${screen} ${rulesRecord.value}`} load={openArmies} waiting="Mustering the armies…" />
      );
    case 'characters':
      return (
        <Loaded
          key={`${screen} ${route.id} ${rulesRecord.value}`}
          load={openMaker}
          waiting="Sharpening the pencils…"
        />
      );
    case 'lab':
      return <Loaded key={screen} load={openLab} waiting="Opening the Lab…" />;
    case 'replays':
      return <Loaded key={screen} load={openReplays} waiting="Opening the library…" />;
    case 'rules':
      return (
        <Loaded key={`${screen} ${manualAt(route).game}`} load={openRules} waiting="Opening the rules…" />
      );
    case 'workshop':
      return <Loaded key={screen} load={openWorkshop} waiting="Opening the Workshop…" />;
    default: {
      const open = { battle: openBattle, replay: openReplay, shared: openShared }[screen];
      return <Loaded key={address.value} load={() => open(route)} waiting="Setting out the table…" />;
    }
  }
}

render(
  <>
    <App />
    <StorageAlert />
  </>,
  document.body,
);
