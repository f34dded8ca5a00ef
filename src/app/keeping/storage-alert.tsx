import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { superseded } from './database';
import { SUPERSEDED, unsaved } from './unsaved';

const MOST_SHOWN = 4;

const holdBack = (event: Event) => event.preventDefault();

/** Over every screen: what the browser would not store, each with a download. */
export function StorageAlert() {
  const all = [...unsaved.value.values()];
  const told = new Set(all.map(({ covers }) => covers));
  const things = [...unsaved.value].filter(([key]) => !told.has(key));
  const atRisk = all.length > 0;
  const folded = useSignal(false);
  useEffect(() => {
    if (atRisk) addEventListener('beforeunload', holdBack);
    return () => removeEventListener('beforeunload', holdBack);
  }, [atRisk]);
  useEffect(() => void (folded.value = false), [things.length, superseded.value]);

  if (things.length === 0 && !superseded.value) return null;
  if (folded.value)
    return (
      <button class="storage-alert folded drastic" onClick={() => (folded.value = false)}>
        Not saved
      </button>
    );
  const causes = new Set([...(superseded.value ? [SUPERSEDED] : []), ...things.map(([, { why }]) => why)]);
  return (
    <div class="storage-alert problem" role="alert">
      <p>
        <strong>{[...causes].join(' ')}</strong>{' '}
        {things.length > 0
          ? 'What is listed here is not saved, and will be lost when this tab closes.'
          : 'Reload to go on saving battles.'}
      </p>
      <ul>
        {things.slice(-MOST_SHOWN).map(([key, { title, download }]) => (
          <li key={key}>
            <span>{title}</span>
            <button aria-label={`Download ${title}`} onClick={() => void download()}>
              Download
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        {things.length > MOST_SHOWN && (
          <button onClick={() => void import('../backup/make').then((make) => make.downloadBackup())}>
            Download all {things.length}, in a backup
          </button>
        )}
        {superseded.value ? (
          <button onClick={() => location.reload()}>Reload</button>
        ) : (
          <button onClick={() => all.forEach(({ retry }) => retry())}>Try again</button>
        )}
        <button onClick={() => (folded.value = true)}>Hide</button>
      </div>
    </div>
  );
}
