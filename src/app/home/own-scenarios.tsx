// The scenarios that the player has opened or kept, as tiles that can be deleted.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { LoadedScenario } from '../../library';
import { shelfOf } from '../../library/rulesets';
import { loadUnderRules, rulesInForce } from '../keeping/rules-in-force';
import { SHELVES, type Shelved } from '../keeping/shelf';
import { takeFocus } from '../parts/take-focus';
import { dateOf, messageOf } from '../words';
import { openInWorkshop } from '../workshop/hand-over';
import { previewOf } from './preview';
import { Tile } from './tile';

type Choose = (scenario: LoadedScenario) => void;

const UNREADABLE = 'Its record is damaged, or is from a newer Hivefront.';

function OwnTile({ saved, choose, remove }: { saved: Shelved; choose: Choose; remove: () => void }) {
  const { record, kept } = saved;
  const loaded = useSignal<LoadedScenario | string | null>(kept ? null : UNREADABLE);
  useEffect(() => {
    if (kept)
      void loadUnderRules(kept)
        .catch(messageOf)
        .then((found) => (loaded.value = found));
  }, [record, rulesInForce.value]);

  const name = kept?.name ?? 'An unreadable scenario';
  const scenario = loaded.value;
  const editable = typeof scenario === 'string' || (scenario && 'workshop' in shelfOf(scenario.ruleset));
  const actions = (
    <div class="row">
      {kept && editable && (
        <button aria-label={`Edit ${name}`} onClick={() => openInWorkshop(kept)}>
          Edit
        </button>
      )}
      <button aria-label={`Download ${name}`} onClick={() => SHELVES.scenario.download(record)}>
        Download
      </button>
      <button class="drastic" aria-label={`Delete ${name}`} onClick={remove}>
        Delete
      </button>
    </div>
  );
  // Two may have one title.
  const history = kept && kept.savedAt > 0 && (
    <small>
      {kept.draft ? <strong>Draft of</strong> : 'Kept on'} {dateOf(kept.savedAt)}
    </small>
  );
  if (typeof scenario !== 'string')
    return (
      scenario && (
        <Tile {...scenario} scene={previewOf(scenario).scene} open={() => choose(scenario)}>
          {history}
          {actions}
        </Tile>
      )
    );
  return (
    <li class="tile">
      <h3>{name}</h3>
      <p class="problem">{scenario}</p>
      {history}
      {actions}
    </li>
  );
}

export function OwnScenarios({ choose }: { choose: Choose }) {
  const deleted = useSignal<readonly { name: string; undo: () => void }[]>([]);
  const own = SHELVES.scenario.all();
  if (own.length + deleted.value.length === 0) return null;
  const remove = ({ id, kept }: Shelved) =>
    (deleted.value = [...deleted.value, { name: kept?.name ?? 'It', undo: SHELVES.scenario.discard(id) }]);
  return (
    <>
      <h2>Your scenarios</h2>
      {deleted.value.map((gone) => (
        <div class="notice" role="status" key={gone}>
          <p>{gone.name} has been deleted.</p>
          <button
            ref={takeFocus}
            onClick={() => {
              gone.undo();
              deleted.value = deleted.value.filter((other) => other !== gone);
            }}
          >
            Undo
          </button>
        </div>
      ))}
      <ul class="gallery" aria-label="Your scenarios">
        {own.map((saved) => (
          <OwnTile key={saved.id} saved={saved} choose={choose} remove={() => remove(saved)} />
        ))}
      </ul>
    </>
  );
}
