import type { Fault } from '../../library/drafts/review';
import { Reason } from '../parts/reason';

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
