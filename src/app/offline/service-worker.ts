// Stores each version of the app in a cache of its own, and answers from the newest that has the file.
// Scripts are named by their hash, so an open page finds its own for as long as it stays open,
// and it never matters which worker is in charge. So there is no `skipWaiting`, which can stall Chromium's pages.
// The worker of an older release reads what this one stores, so the caches' names and layout must not change.

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: string };
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
}

/** TypeScript's own types for a service worker cannot share a program with those for a page. */
declare const self: {
  /** The build writes the list of files here. One named by its hash has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const { scope } = self.registration;
const PAGE = new URL('index.html', scope).href;
const PREFIX = `hivefront ${scope} `;

/** The newest first. */
const versions = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

async function stored(url: string): Promise<Response | undefined> {
  for (const cacheName of await versions()) {
    const found = await caches.match(url, { cacheName });
    if (found) return found;
  }
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  // A copy, since a page cannot be opened from a response that was redirected.
  return new Response(await response.blob(), response);
}

async function install(): Promise<void> {
  const page = await download(PAGE);
  const name = PREFIX + crypto.randomUUID();
  const cache = await caches.open(name);
  const keep = async (url: string, hashed: boolean) =>
    url === PAGE || cache.put(url, (hashed && (await stored(url))) || (await download(url)));
  try {
    await Promise.all(
      self.__WB_MANIFEST.map(({ url, revision }) => keep(new URL(url, scope).href, !revision)),
    );
    // Last, so that no page is opened before all that it needs is here.
    await cache.put(PAGE, page);
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
}

/** A page that is alone has no use for versions older than the one that its script is from. */
async function tidy(script: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  let older = false;
  for (const cacheName of await versions()) {
    const has = async (url: string) => !!(await caches.match(url, { cacheName }));
    if (older) await caches.delete(cacheName);
    else older = (await has(PAGE)) && (await has(script));
  }
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(tidy(event.data)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '');
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  event.respondWith(stored(url === scope ? PAGE : url).then((found) => found ?? fetch(request)));
});

export {};
