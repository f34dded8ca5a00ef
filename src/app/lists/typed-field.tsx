import { useSignal } from '@preact/signals';
import type { InputHTMLAttributes } from 'preact';
import type { ListDesk } from './list-desk';

interface Props extends Pick<InputHTMLAttributes, 'class' | 'placeholder' | 'inputMode'> {
  readonly desk: ListDesk<unknown>;
  readonly label: string;
  readonly value: string;
  /** Called at each keystroke, with the text trimmed. */
  readonly enter: (text: string) => void;
}

/** While it has the focus it shows what was typed, which the list may not take as it is. */
export function TypedField({ desk, label, value, enter, ...rest }: Props) {
  const typed = useSignal<string | null>(null);
  return (
    <input
      {...rest}
      aria-label={label}
      value={typed.value ?? value}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
        enter(currentTarget.value.trim());
      }}
      onBlur={() => {
        typed.value = null;
        desk.settle();
      }}
    />
  );
}
