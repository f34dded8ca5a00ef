import type { ComponentChildren } from 'preact';
import { HOME } from '../route';

interface Props {
  readonly title?: string;
  readonly message: string;
  readonly children?: ComponentChildren;
}

/** Says why a screen cannot go on, with whatever can still be done. */
export function Trouble({ title = 'The battle is held up', message, children }: Props) {
  return (
    <section class="trouble">
      <h2>{title}</h2>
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
