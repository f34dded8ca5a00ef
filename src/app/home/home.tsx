import '../styles/home.css';
import { useSignal, type Signal } from '@preact/signals';
import { PERSON } from '../../engine/record';
import type { LoadedScenario } from '../../library';
import { beginBattle } from '../begin';
import { opponentIn } from '../bots/names';
import { loadUnderRules } from '../keeping/rules-in-force';
import { ANY_FILE } from '../opening/given-file';
import { openFiles, type Outcome } from '../opening/open-files';
import { FileButton } from '../parts/file-button';
import { useFileDrop } from '../parts/file-drop';
import { Loaded } from '../parts/loaded';
import { OutcomeNote } from '../parts/outcome-note';
import { RulesNotice } from '../parts/rules-notice';
import { ARMIES, LAB, REPLAYS, RULES, WORKSHOP } from '../route';
import { messageOf } from '../words';
import { SavedBattles } from './saved-battles';

const QUICK_SCENARIO = 'first-contact';

async function quickBattle(): Promise<void> {
  const { game, setup } = await loadUnderRules(QUICK_SCENARIO);
  beginBattle(game, setup, [PERSON, opponentIn(game)]);
}

type Attempt = (task: () => Promise<Outcome | null | void>) => void;

/** The gallery brings the models' pictures with it, so it follows the first paint. */
async function galleryOf(chosen: Signal<LoadedScenario | null>, attempt: Attempt) {
  const { Gallery } = await import('./gallery');
  const Shown = () => (
    <Gallery
      chosen={chosen.value}
      choose={(scenario) =>
        attempt(async () => void (chosen.value = scenario && (await loadUnderRules(scenario.given))))
      }
    />
  );
  return <Shown />;
}

async function savedBattles() {
  const { battles } = await (await import('../keeping/library')).listBattles();
  return <SavedBattles battles={battles} />;
}

export function Home() {
  const chosen = useSignal<LoadedScenario | null>(null);
  const outcome = useSignal<Outcome | null>(null);
  /** Counts the times that files have been opened, after which there may be more battles. */
  const openings = useSignal(0);

  const attempt: Attempt = (task) => {
    outcome.value = chosen.value = null;
    task().then(
      (told) => (outcome.value = told ?? null),
      (error) => (outcome.value = { text: messageOf(error), bad: true }),
    );
  };

  const open = (files: readonly File[]) =>
    attempt(() =>
      openFiles(files, { playsOn: true, choose: (scenario) => (chosen.value = scenario) }).finally(
        () => openings.value++,
      ),
    );

  const drop = useFileDrop(open);
  return (
    <div class="home" {...drop}>
      <header class="cover">
        <h1>Hivefront</h1>
        <p>Insectoids v Humans: a brick-built wargame. You need not know the rules; the table does.</p>
        <div class="row">
          <button class="primary large" onClick={() => attempt(quickBattle)}>
            Quick battle
          </button>
          <FileButton
            label="Open a file…"
            large
            multiple
            accept={ANY_FILE}
            open={(...files) => open(files)}
          />
          <a class="button large" href={ARMIES}>
            Armies
          </a>
          <a class="button large" href={LAB}>
            Lab
          </a>
          <a class="button large" href={REPLAYS}>
            Replays
          </a>
          <a class="button large" href={WORKSHOP}>
            Workshop
          </a>
          <a class="button large" href={RULES}>
            Rules
          </a>
        </div>
        <small>
          An army, a party, a scenario, rules, a battle or a backup can also be dropped anywhere on this page.
        </small>
      </header>
      <main>
        <RulesNotice />
        <OutcomeNote outcome={outcome.value} />
        <Loaded key={openings.value} load={savedBattles} />
        <Loaded load={() => galleryOf(chosen, attempt)} waiting="Unpacking the bricks…" />
      </main>
      <footer>
        Based on the Insectoid supplement to LegoVerse, by Joe Brandt and Mik Burns. The other games’ authors
        are credited in their rules. Hivefront is unofficial, and is not endorsed by them or by any brick
        maker.
      </footer>
    </div>
  );
}
