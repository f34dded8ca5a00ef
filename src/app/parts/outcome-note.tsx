import '../styles/notice.css';
import type { Outcome } from '../opening/open-files';

/** What came of opening some files, brought into view. */
export const OutcomeNote = ({ outcome }: { outcome: Outcome | null }) =>
  outcome && (
    <p
      class={outcome.bad ? 'problem' : 'notice lines'}
      role={outcome.bad ? 'alert' : 'status'}
      key={outcome}
      ref={bringIntoView}
    >
      {outcome.text}
    </p>
  );

const bringIntoView = (shown: HTMLElement | null) => void shown?.scrollIntoView({ block: 'nearest' });
