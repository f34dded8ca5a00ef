import type { ComponentChildren } from 'preact';

/** A fault, which a screen reader tells at once. */
export const Alert = ({ children }: { children: ComponentChildren }) => (
  <p class="problem" role="alert">
    {children}
  </p>
);
