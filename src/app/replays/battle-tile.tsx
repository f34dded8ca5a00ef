import { SIDES } from '../../core/side';
import { counted } from '../../core/words';
import { PERSON } from '../../engine/record';
import { FileError } from '../../library';
import { downloadText } from '../download';
import type { Listed } from '../keeping/library';
import { downloadSaved, loadBattle, textOf } from '../keeping/saving';
import { SideMark } from '../parts/side-mark';
import { addressOf } from '../route';
import { dateOf } from '../words';
import { Thumbnail } from './thumbnail';

const MOST_REMARKS = 2;

export const nameOf = ({ caption, summary }: Listed): string =>
  caption.name || (summary?.title ?? 'A damaged record');

/** One that cannot be read is given just as it is stored. */
async function download(id: string): Promise<void> {
  try {
    const { record, notes } = await loadBattle(id);
    await downloadSaved(id, record, notes);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    downloadText('unreadable-battle.json', await textOf(id), 'application/json');
  }
}

interface Props {
  readonly battle: Listed;
  readonly remove: () => void;
  readonly complain: (error: unknown) => void;
}

export function BattleTile({ battle, remove, complain }: Props) {
  const { id, summary, caption } = battle;
  const { remarks } = caption;
  const name = nameOf(battle);
  return (
    <li class="battle-tile" aria-label={name}>
      <Thumbnail battle={battle} />
      <h2>
        <a href={addressOf('replay', id)}>{name}</a>
      </h2>
      {summary ? (
        <div>
          <p class="result">{summary.standing}</p>
          {SIDES.map((side) => (
            <p class="side">
              <SideMark side={side} /> {summary.armies[side]}{' '}
              <small>{summary.players[side] === PERSON ? 'a person' : `${summary.players[side]} bot`}</small>
            </p>
          ))}
          <small>
            {caption.name && `${summary.title}, `}
            {dateOf(summary.savedAt)}
          </small>
        </div>
      ) : (
        <p class="problem">This battle’s entry cannot be read. The battle itself may still open.</p>
      )}
      <ul class="jottings">
        {remarks.slice(0, MOST_REMARKS).map(({ moment, text }) => (
          <li>
            <a href={addressOf('replay', id, moment)}>{text}</a>
          </li>
        ))}
        {remarks.length > MOST_REMARKS && (
          <li>
            <small>and {counted(remarks.length - MOST_REMARKS, 'more note')}</small>
          </li>
        )}
      </ul>
      <div class="row">
        {summary && (
          <a class="button" href={addressOf('battle', id)}>
            {summary.finished ? 'Result' : 'Continue'}
          </a>
        )}
        <button onClick={() => void download(id).catch(complain)}>Download</button>
        <button class="drastic" onClick={remove}>
          Delete
        </button>
      </div>
    </li>
  );
}
