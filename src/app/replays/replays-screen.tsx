// The library: every battle that this browser keeps.

import '../styles/masthead.css';
import '../styles/replays.css';
import { useSignal } from '@preact/signals';
import { counted, grouped } from '../../core/words';
import { BackupPanel } from '../backup/backup-panel';
import { RestoreDialog } from '../backup/restore-dialog';
import { deleteBattle, latestFirst, listBattles, type Library, type Listed } from '../keeping/library';
import { whyRefused } from '../keeping/unsaved';
import { ANY_FILE } from '../opening/given-file';
import { backupInHand, openFiles, type Outcome } from '../opening/open-files';
import { Alert } from '../parts/alert';
import { FileButton } from '../parts/file-button';
import { useFileDrop } from '../parts/file-drop';
import { OutcomeNote } from '../parts/outcome-note';
import { takeFocus } from '../parts/take-focus';
import { HOME } from '../route';
import { useListener } from '../parts/hooks';
import { messageOf } from '../words';
import { BattleTile, nameOf } from './battle-tile';
import { matching } from './search';

/** Tiles that are drawn at a time. */
const PAGE = 24;

/** A deleted battle keeps its place, with its undo, until the screen is left. */
interface Deleted {
  readonly battle: Listed;
  readonly undo: () => Promise<void>;
}

function ReplaysScreen({ first }: { first: Library }) {
  const library = useSignal(first);
  const deleted = useSignal<readonly Deleted[]>([]);
  const query = useSignal('');
  const shown = useSignal(PAGE);
  const outcome = useSignal<Outcome | null>(null);

  const refresh = async () => void (library.value = await listBattles());
  // Another tab may have played meanwhile.
  useListener('focus', () => void refresh());
  const complain = (text: string) => (outcome.value = { text, bad: true });

  async function open(files: readonly File[]): Promise<void> {
    outcome.value = await openFiles(files, { kinds: ['battle', 'backup'] });
    await refresh();
  }

  async function remove(battle: Listed): Promise<void> {
    try {
      const undo = await deleteBattle(battle.id);
      deleted.value = [...deleted.value, { battle, undo }];
      await refresh();
    } catch (error) {
      complain(`${nameOf(battle)} could not be deleted. ${whyRefused(error)}`);
    }
  }

  async function bringBack(gone: Deleted): Promise<void> {
    try {
      await gone.undo();
      await refresh();
      deleted.value = deleted.value.filter((other) => other !== gone);
    } catch (error) {
      complain(`${nameOf(gone.battle)} could not be brought back. ${whyRefused(error)}`);
    }
  }

  const { battles, fault } = library.value;
  const absent = deleted.value.filter((gone) => !battles.some(({ id }) => id === gone.battle.id));
  const found = matching(battles, query.value);
  const tiles = [...found, ...absent.map(({ battle }) => battle)].sort(latestFirst);
  const drop = useFileDrop((files) => void open(files));
  const backup = backupInHand.value;

  function tileOf(battle: Listed) {
    const gone = absent.find((one) => one.battle === battle);
    if (!gone)
      return (
        <BattleTile
          key={battle.id}
          battle={battle}
          remove={() => void remove(battle)}
          complain={(error) => complain(messageOf(error))}
        />
      );
    return (
      <li class="battle-tile deleted" key={gone}>
        <p role="status">{nameOf(battle)} has been deleted.</p>
        <button ref={takeFocus} onClick={() => void bringBack(gone)}>
          Undo
        </button>
      </li>
    );
  }

  return (
    <div class="replays" {...drop}>
      <header class="masthead">
        <a class="button" href={HOME}>
          Home
        </a>
        <h1>Replays</h1>
        <div class="row">
          <FileButton label="Open a file…" multiple accept={ANY_FILE} open={(...files) => void open(files)} />
        </div>
      </header>
      <main>
        <BackupPanel open={(file) => void open([file])} />
        <OutcomeNote outcome={outcome.value} />
        {fault && <Alert>The battles in this browser cannot be read. {fault}</Alert>}
        {battles.length > 0 && (
          <div class="row finder">
            <input
              role="searchbox"
              aria-label="Search"
              placeholder="Search names, notes, armies and results"
              value={query.value}
              onInput={({ currentTarget }) => {
                query.value = currentTarget.value;
                shown.value = PAGE;
              }}
            />
            <p aria-live="polite">
              {found !== battles && `${grouped(found.length)} of `}
              {counted(battles.length, 'battle')}
            </p>
          </div>
        )}
        {battles.length + absent.length === 0 && !fault && (
          <p class="waiting">
            Every battle that you play is kept here. A battle’s file can be dropped on this page, too.
          </p>
        )}
        <ul class="library" aria-label="Battles">
          {tiles.slice(0, shown.value).map(tileOf)}
        </ul>
        {tiles.length > shown.value && (
          <button class="more" onClick={() => (shown.value += PAGE)}>
            Show more
          </button>
        )}
      </main>
      {backup && (
        <RestoreDialog
          key={backup}
          file={backup}
          close={() => {
            backupInHand.value = null;
            void refresh();
          }}
        />
      )}
    </div>
  );
}

export const replaysScreen = async () => <ReplaysScreen first={await listBattles()} />;
