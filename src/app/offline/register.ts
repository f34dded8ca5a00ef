// Offline use and updates. An open page keeps the version that it began with, and any reload brings the newest.

import { routeOf } from '../route';

const WORKER = new URL('service-worker.js', location.href);

const atHome = (): boolean => routeOf(location.hash) === null;

/** Nothing has been done here yet, so a reload loses nothing. */
let untouched = atHome();

function follow({ installing }: ServiceWorkerRegistration): void {
  // A page with no worker over it came from the network, and is as new as what is being stored.
  if (!navigator.serviceWorker.controller) return;
  installing?.addEventListener('statechange', () => {
    if (installing.state !== 'installed') return;
    if (untouched) location.reload();
    else void import('./update-offer').then(({ offerUpdate }) => offerUpdate());
  });
}

/** Browsers keep a worker whose script has gone, and it would hide whatever is served at this address next. */
async function leaveIfReplaced(registration: ServiceWorkerRegistration): Promise<void> {
  const { ok, status, headers } = await fetch(WORKER, { cache: 'no-store' });
  if (status !== 404 && !(ok && headers.get('content-type')?.includes('html'))) return;
  await registration.unregister();
  if (untouched) location.reload();
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(WORKER);
  const lookForUpdate = () => {
    if (document.hidden || !atHome()) return;
    registration
      .update()
      .catch(() => leaveIfReplaced(registration))
      // With no server to be reached, the stored version is the newest there is.
      .catch(() => {});
  };
  registration.addEventListener('updatefound', () => follow(registration));
  addEventListener('hashchange', lookForUpdate);
  document.addEventListener('visibilitychange', lookForUpdate);
  follow(registration);
  if (!registration.active) return;
  // It then knows which older versions it may delete.
  registration.active.postMessage(import.meta.url);
  lookForUpdate();
}

// Browsers have service workers only for HTTPS and loopback.
if (import.meta.env.MODE === 'production' && 'serviceWorker' in navigator) {
  for (const doing of ['pointerdown', 'keydown', 'click', 'change', 'drop', 'hashchange'])
    addEventListener(doing, () => (untouched = false), { capture: true, once: true });
  // A first visit stores the app once Home has had the network to itself; later ones only look for news.
  const delay = navigator.serviceWorker.controller ? 0 : 1500;
  // Where storage is refused, so is the worker, and the app runs from the network.
  addEventListener('load', () => setTimeout(() => void register().catch(() => {}), delay));
}
