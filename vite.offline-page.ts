import type { Plugin } from 'vite';

export const offlinePage = (): Plugin => ({ name: 'offline-page' });
