import type { Listed } from '../keeping/library';
import { addressOf } from '../route';
import { dateOf } from '../words';

const MOST_UNFINISHED = 3;

/** The way back into the latest battles in progress, and to the last one finished. */
export function SavedBattles({ battles }: { battles: readonly Listed[] }) {
  const sound = battles.flatMap(({ id, summary, caption }) =>
    summary ? [{ ...summary, id, title: caption.name || summary.title }] : [],
  );
  const shown = [
    ...sound.filter(({ finished }) => !finished).slice(0, MOST_UNFINISHED),
    ...sound.filter(({ finished }) => finished).slice(0, 1),
  ];
  if (shown.length === 0) return null;
  return (
    <>
      <h2>Your battles</h2>
      <ul class="saved">
        {shown.map(({ id, title, standing, finished, savedAt }) => (
          <li key={id}>
            <div>
              <h3>{title}</h3>
              {standing}
              <small>{dateOf(savedAt)}</small>
            </div>
            <div class="row">
              <a class="button" href={addressOf('battle', id)}>
                {finished ? 'Result' : 'Continue'}
              </a>
              {finished && (
                <a class="button" href={addressOf('replay', id)}>
                  Watch
                </a>
              )}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
