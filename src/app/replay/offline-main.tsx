// Where the page that `offlinePageOf` makes begins.

import '../look';
import { render } from 'preact';
import type { BattleRecord } from '../../engine/record';
import { loadGame } from '../../library';
import { NO_PLAY_NOTES, titleOf, type PlayNotes, type Remark } from '../../replay/battle-file';
import { downloadBattle } from '../download';
import { Downloading } from '../parts/download-button';
import { Stage } from '../stage/stage';
import { isFinished } from './first-viewer';
import { NoteList } from './note-list';
import type { Panels } from './tabs';
import { Theatre } from './theatre';
import { Viewing } from './viewing';

/** What `writeBattle` writes. The library's reader and its schemas are left out of the page, to keep it small. */
interface Written extends BattleRecord {
  readonly name?: string;
  readonly notes?: readonly Remark[];
  readonly play?: PlayNotes;
}

async function viewer() {
  const written = JSON.parse(document.getElementById('battle')!.textContent) as Written;
  const { name = '', notes: remarks = [], play: notes = NO_PLAY_NOTES, ...record } = written;
  const file = { record, notes, caption: { name, remarks } };
  // Either player may be the one who was sent the page.
  const viewing = new Viewing(
    new Stage(await loadGame(record.ruleset), record),
    isFinished(record) ? 'all' : 'public',
  );
  viewing.caption.value = file.caption;
  document.title = `${titleOf(file)}: a Hivefront replay`;
  const panels: Panels = remarks.length > 0 ? { Notes: <NoteList watched={viewing} /> } : {};
  return (
    <Downloading.Provider value={() => downloadBattle(file)}>
      <Theatre viewing={viewing} plays alone panels={panels} />
    </Downloading.Provider>
  );
}

const damaged = () => (
  <p class="problem" role="alert">
    The battle in this page is cut off or damaged. Copy or save the page again.
  </p>
);

void viewer()
  .catch(damaged)
  .then((page) => render(page, document.body));
