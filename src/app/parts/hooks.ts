// Hooks for signals, the window's events, uncaught errors and shortcuts.

import { effect } from '@preact/signals';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';

/** Follows signals at once. `useSignalEffect` waits a frame, by which the board would trail the pointer. */
export const useFollower = (follow: Parameters<typeof effect>[0]): void =>
  useEffect(() => effect(follow), []);

/** Listens on the window for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useEffect(() => {
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type, listener]);
}

/** The first error that nothing else caught, whether in drawing, in a gesture or in a bot's turn. */
export function useFault(): unknown {
  const [fault, setFault] = useState<unknown>(undefined);
  const note = (error: unknown) => setFault((first: unknown) => first ?? error ?? undefined);
  useListener('error', ({ error }) => note(error));
  useListener('unhandledrejection', ({ reason }) => note(reason));
  const [inDrawing] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  return fault ?? inDrawing;
}

const TYPED_IN = 'dialog, dialog *, select, textarea, input:not([type=radio], [type=checkbox], [type=range])';

/** The controls that have their own use for a key. */
function ownersOf(key: string): string {
  if (key === 'Enter') return `${TYPED_IN}, a, summary, button:not([aria-current="true"])`;
  if (key === ' ') return `${TYPED_IN}, a, summary, button, [type=radio], [type=checkbox]`;
  if (key === 'ArrowUp' || key === 'ArrowDown') return `${TYPED_IN}, [type=radio], section[tabindex]`;
  return key.startsWith('Arrow') ? `${TYPED_IN}, [type=radio]` : TYPED_IN;
}

/** Shortcuts give way to the browser's, and to a control that has its own use for the key. */
export const isShortcut = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  !(ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(ownersOf(key))));

/** Shortcuts by key, with letters in lower case. */
export function useKeys(keys: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  useListener('keydown', (event) => {
    const action = keys[event.key] ?? keys[event.key.toLowerCase()];
    if (!action || !isShortcut(event)) return;
    event.preventDefault();
    action(event);
  });
}
