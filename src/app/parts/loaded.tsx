import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../words';
import { Trouble } from './trouble';

interface Props {
  /** Called once; give the element a new `key` to load something else. */
  readonly load: () => Promise<ComponentChildren>;
  readonly waiting?: string;
}

export function Loaded({ load, waiting }: Props) {
  const [content, setContent] = useState<ComponentChildren>(waiting && <p class="waiting">{waiting}</p>);
  useEffect(() => {
    load().then(setContent, (error) =>
      setContent(<Trouble title="This cannot be opened" message={messageOf(error)} />),
    );
  }, []);
  return <>{content}</>;
}
