// From an address to a battle's screen.

import { FileError } from '../library';
import { importBattle } from './begin';
import { downloadSaved, loadBattle } from './keeping/saving';
import { Downloading } from './parts/download-button';
import { Trouble } from './parts/trouble';
import { addressOf, type Route } from './route';

export async function openBattle({ id }: Route) {
  const [{ screenFor }, saved] = await Promise.all([import('./battle/battle-screen'), loadBattle(id, true)]);
  try {
    return screenFor(saved);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return (
      <Trouble message={error.message}>
        <a class="button primary" href={addressOf('replay', id)}>
          Watch it
        </a>
      </Trouble>
    );
  }
}

export async function openReplay({ id, moment }: Route) {
  const [{ screenFor }, saved] = await Promise.all([import('./replay/replay-screen'), loadBattle(id)]);
  return (
    <Downloading.Provider value={(record) => downloadSaved(id, record, saved.notes)}>
      {screenFor(saved, moment)}
    </Downloading.Provider>
  );
}

/** A shared battle joins the library, and its address there takes the link's place. */
export async function openShared({ id: link, moment }: Route): Promise<null> {
  const { hash } = location;
  const { unpack } = await import('./sharing/link');
  const { id } = await importBattle(await unpack('battle', link));
  if (location.hash === hash) location.replace(addressOf('replay', id, moment));
  return null;
}
