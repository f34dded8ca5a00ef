import { effect } from '@preact/signals';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';

/** Follows signals at once. `useSignalEffect` waits a frame, by which the board would trail the pointer. */
export const useFollower = (follow: () => void): void => useEffect(() => effect(follow), []);

/** Listens on the window for as long as the component is shown. */
function useListener<Type extends keyof WindowEventMap>(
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

/** Shortcuts by key. They give way to a control that has its own use for the key. */
export function useKeys(keys: Readonly<Record<string, () => void>>): void {
  useListener('keydown', (event) => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const presses = event.key === 'Enter' || event.key === ' ';
    const owners = presses ? 'a, select, button:not([aria-current="true"])' : 'select';
    if (event.target instanceof Element && event.target.matches(owners)) return;
    event.preventDefault();
    action();
  });
}
