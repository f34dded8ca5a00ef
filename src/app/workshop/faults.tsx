import type { Fault } from '../../library/drafts/review';

/** The reader's words, with what it quotes from a file set apart. A field's own key gives way to its label. */
export function Reason({ text, label }: { text: string; label?: string }) {
  const parts = (label ? text.replace(/^`[^`]*`/, () => label) : text).split('`');
  return <>{parts.map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

interface Props {
  readonly faults: readonly Pick<Fault, 'reason'>[];
  readonly id?: string;
  readonly label?: string;
}

export const Faults = ({ faults, id, label }: Props) =>
  faults.length > 0 && (
    <ul class="faults" id={id}>
      {faults.map(({ reason }) => (
        <li>
          <Reason text={reason} label={label} />
        </li>
      ))}
    </ul>
  );
