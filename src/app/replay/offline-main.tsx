// Where the page that `offlinePageOf` makes begins.

import '../look';
import { render } from 'preact';
import type { BattleRecord } from '../../engine/record';
import { loadGame } from '../../library';
import { Stage } from '../stage/stage';
import { isFinished } from './first-viewer';
import { Theatre } from './theatre';
import { Viewing } from './viewing';

async function viewer() {
  const record = JSON.parse(document.getElementById('battle')!.textContent) as BattleRecord;
  const stage = new Stage(await loadGame(record.ruleset), record);
  document.title = `${record.scene.title}: a Hivefront replay`;
  // Either player may be the one who was sent the page.
  return <Theatre viewing={new Viewing(stage, isFinished(record) ? 'all' : 'public')} plays alone />;
}

const damaged = () => (
  <p class="problem" role="alert">
    The battle in this page is cut off or damaged. Copy or save the page again.
  </p>
);

void viewer()
  .catch(damaged)
  .then((page) => render(page, document.body));
