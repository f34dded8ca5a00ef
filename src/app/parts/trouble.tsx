import type { ComponentChildren } from 'preact';
import { HOME } from '../route';

/** Says why a screen cannot go on, with whatever can still be done. */
export function Trouble({ message, children }: { message: string; children?: ComponentChildren }) {
  return (
    <section class="trouble">
      <h2>The battle is held up</h2>
      <p role="alert">{message}</p>
      <div class="row">
        {children}
        <a class="button" href={HOME}>
          Home
        </a>
      </div>
    </section>
  );
}
