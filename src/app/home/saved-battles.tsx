import { addressOf } from '../route';
import type { Summary } from '../storage';

const MOST_UNFINISHED = 3;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The way back into the latest battles in progress, and to the last one finished. */
export function SavedBattles({ battles }: { battles: readonly Summary[] }) {
  const shown = [
    ...battles.filter(({ finished }) => !finished).slice(0, MOST_UNFINISHED),
    ...battles.filter(({ finished }) => finished).slice(0, 1),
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
              <small>{WHEN.format(savedAt)}</small>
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
