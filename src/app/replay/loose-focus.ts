import { useRef } from 'preact/hooks';

const CONTROLS = ':is(.leaves, .strip, .board-tools, .log, .billing, .unit-picker)';

/** Handlers by which a control that a pointer has used lets go of the keys, so that they still work the replay. */
export function useLooseFocus() {
  const byPointer = useRef(false);
  const release =
    (kinds: string) =>
    ({ target }: Event) =>
      byPointer.current && (target as Element).closest<HTMLElement>(`${CONTROLS} :is(${kinds})`)?.blur();
  return {
    onPointerDown: () => (byPointer.current = true),
    onKeyDown: () => (byPointer.current = false),
    onClick: release('button'),
    onChange: release('select, input'),
  };
}
