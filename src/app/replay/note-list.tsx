import '../styles/flow.css';
import '../styles/sharing.css';
import { nameOfMoment } from '../sharing/moments';
import type { Watched } from './watched';

/** A battle's notes where they can be read but not changed, as on an exported page. */
export const NoteList = ({ watched }: { watched: Watched }) => (
  <section class="keeping">
    <ul class="remarks" aria-label="Notes">
      {watched.caption.value.remarks.map(({ moment, text }) => (
        <li aria-current={moment === watched.moment.value}>
          <div class="row">
            <button class="link" onClick={() => watched.goTo(moment)}>
              {nameOfMoment(watched.stage.record, moment)}
            </button>
          </div>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  </section>
);
