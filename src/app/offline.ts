// Offline use and updates. A page loads its screens from the version that it began with,
// so a new version may take over only when every open page is about to be reloaded.

import { routeOf } from './route';

const WORKER = new URL('sw.js', location.href);

const atHome = (): boolean => routeOf(location.hash) === null;

/** Nothing has been done here yet, so a reload loses nothing. */
let untouched = atHome();

/** Every open page holds a share of one lock, by which they count each other. */
const PAGES = `hivefront-pages ${WORKER.pathname}`;

async function isOnlyPage(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === PAGES).length <= 1;
}

/** A first worker passes through `waiting` too, and a hard reload has already fetched the new version. */
const updateIn = ({ waiting }: ServiceWorkerRegistration): ServiceWorker | null =>
  navigator.serviceWorker.controller && waiting;

function takeOver(update: ServiceWorker): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  update.postMessage({ type: 'SKIP_WAITING' });
}

async function settle(registration: ServiceWorkerRegistration): Promise<void> {
  const update = updateIn(registration);
  if (!update) return;
  if ((await isOnlyPage()) && untouched) return takeOver(update);
  const { offerUpdate } = await import('./update-offer');
  offerUpdate(async () => {
    const alone = await isOnlyPage();
    if (alone) takeOver(registration.waiting ?? update);
    return alone;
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
  const follow = () => {
    registration.installing?.addEventListener('statechange', () => void settle(registration));
  };
  const lookForUpdate = () => {
    if (document.hidden || !atHome() || !navigator.onLine) return;
    registration
      .update()
      .catch(() => leaveIfReplaced(registration))
      // With no server to be reached, the stored version is the newest there is.
      .catch(() => {});
  };
  registration.addEventListener('updatefound', follow);
  addEventListener('hashchange', lookForUpdate);
  document.addEventListener('visibilitychange', lookForUpdate);
  follow();
  if (registration.active) lookForUpdate();
  await settle(registration);
}

// Browsers have service workers only for HTTPS and loopback.
if (import.meta.env.MODE === 'production' && 'serviceWorker' in navigator) {
  for (const doing of ['pointerdown', 'keydown', 'click', 'change', 'drop', 'hashchange'])
    addEventListener(doing, () => (untouched = false), { capture: true, once: true });
  // Where storage is refused, so are locks and workers, and the app runs from the network.
  navigator.locks.request(PAGES, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  // A first visit stores the app once Home has had the network to itself; later ones only look for news.
  const delay = navigator.serviceWorker.controller ? 0 : 1500;
  addEventListener('load', () => setTimeout(() => void register().catch(() => {}), delay));
}
