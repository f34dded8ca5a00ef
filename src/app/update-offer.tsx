import './styles/notice.css';
import './styles/update.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { routeOf } from './route';

const address = signal(location.hash);
addEventListener('hashchange', () => (address.value = location.hash));

const standing = signal<'offered' | 'blocked' | 'put off'>('offered');

const WORDS = {
  offered: 'Your battles and armies are kept.',
  blocked: 'Close Hivefront’s other tabs and windows first, so that no battle there is cut short.',
};

/** `accept` is false if the update cannot be made yet. */
function UpdateOffer({ accept }: { accept: () => Promise<boolean> }) {
  if (routeOf(address.value) || standing.value === 'put off') return null;
  const update = async () => {
    if (!(await accept())) standing.value = 'blocked';
  };
  return (
    <aside class="notice update-offer" aria-label="Update">
      <p>
        <strong>A new version is ready.</strong> {WORDS[standing.value]}
      </p>
      <button class="primary" onClick={() => void update()}>
        Update
      </button>
      <button onClick={() => (standing.value = 'put off')}>Later</button>
    </aside>
  );
}

const corner = document.body.appendChild(document.createElement('div'));
corner.setAttribute('aria-live', 'polite');

/** Shown on Home alone, where a reload interrupts nothing. */
export const offerUpdate = (accept: () => Promise<boolean>): void =>
  render(<UpdateOffer accept={accept} />, corner);
