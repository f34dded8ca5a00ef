import { signal } from '@preact/signals';

export const SPEEDS: readonly { readonly label: string; readonly pace: number }[] = [
  { label: 'Slow', pace: 0.5 },
  { label: 'Normal', pace: 1 },
  { label: 'Fast', pace: 3 },
  { label: 'Instant', pace: Infinity },
];

/** The pace of animation, kept from one screen to the next. */
export const speed = signal(
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ? Infinity : 1,
);
