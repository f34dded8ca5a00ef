import '../styles/notice.css';
import '../styles/update.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { routeOf } from '../route';

const address = signal(location.hash);
addEventListener('hashchange', () => (address.value = location.hash));

const putOff = signal(false);

function UpdateOffer() {
  if (routeOf(address.value) || putOff.value) return null;
  return (
    <aside class="notice update-offer" aria-label="Update">
      <p>
        <strong>A new version is ready.</strong> All that you have saved is kept.
      </p>
      <button class="primary" onClick={() => location.reload()}>
        Update
      </button>
      <button onClick={() => (putOff.value = true)}>Later</button>
    </aside>
  );
}

const corner = document.body.appendChild(document.createElement('div'));
corner.setAttribute('aria-live', 'polite');

/** Shown on Home alone, where a reload interrupts nothing. */
export const offerUpdate = (): void => render(<UpdateOffer />, corner);
