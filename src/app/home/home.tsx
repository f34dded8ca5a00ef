import '../styles/home.css';
import { useSignal, type Signal } from '@preact/signals';
import { PERSON } from '../../engine/record';
import { decodeFile, kindOf, readBattle, type LoadedScenario } from '../../library';
import { BATTLE_FORMAT } from '../../replay/battle-file';
import { beginBattle, openRecord } from '../begin';
import { opponentIn } from '../bots/names';
import { FileButton } from '../parts/file-button';
import { useFileDrop } from '../parts/file-drop';
import { Loaded } from '../parts/loaded';
import { RulesNotice } from '../parts/rules-notice';
import { ARMIES, LAB, RULES, WORKSHOP } from '../route';
import { loadUnderRules, putInForce } from '../rules-in-force';
import { listBattles } from '../storage';
import { messageOf } from '../words';
import { SavedBattles } from './saved-battles';

const QUICK_SCENARIO = 'first-contact';

async function quickBattle(): Promise<void> {
  const { game, setup } = await loadUnderRules(QUICK_SCENARIO);
  beginBattle(game, setup, [PERSON, opponentIn(game)]);
}

interface Shelf {
  /** The player's own scenarios, the latest first. */
  readonly opened: Signal<readonly LoadedScenario[]>;
  readonly chosen: Signal<LoadedScenario | null>;
  readonly attempt: (task: () => Promise<void>) => void;
}

/** The gallery brings the rules and the models' pictures with it, so it follows the first paint. */
async function galleryOf({ opened, chosen, attempt }: Shelf) {
  const { Gallery, loadPresets } = await import('./gallery');
  const presets = await loadPresets();
  const Shown = () => (
    <Gallery
      scenarios={[...opened.value, ...presets]}
      chosen={chosen.value}
      choose={(scenario) =>
        attempt(async () => void (chosen.value = scenario && (await loadUnderRules(scenario.given))))
      }
    />
  );
  return <Shown />;
}

/** A scenario may be JSON too, so what a file holds counts for more than its name. */
const isBattleFile = (name: string, text: string): boolean =>
  text.includes(`"${BATTLE_FORMAT}"`) || (/\.json$/i.test(name) && !text.includes('"sides"'));

export function Home() {
  const opened = useSignal<readonly LoadedScenario[]>([]);
  const chosen = useSignal<LoadedScenario | null>(null);
  const problem = useSignal('');

  const attempt = (task: () => Promise<void>) => {
    problem.value = '';
    chosen.value = null;
    task().catch((error) => (problem.value = messageOf(error)));
  };

  const open = (file: File | undefined) =>
    file &&
    attempt(async () => {
      const { name, text } = decodeFile(file.name, await file.arrayBuffer());
      if (isBattleFile(name, text)) return openRecord((await readBattle(name, text)).record);
      if ((await kindOf({ name, text })) === 'rules') return putInForce({ name, text });
      const scenario = await loadUnderRules({ name, text });
      opened.value = [scenario, ...opened.value];
      chosen.value = scenario;
    });

  const drop = useFileDrop(([file]) => open(file));
  return (
    <div class="home" {...drop}>
      <header class="cover">
        <h1>Hivefront</h1>
        <p>Insectoids v Humans: a brick-built wargame. You need not know the rules; the table does.</p>
        <div class="row">
          <button class="primary large" onClick={() => attempt(quickBattle)}>
            Quick battle
          </button>
          <FileButton label="Open a file…" large open={open} />
          <a class="button large" href={ARMIES}>
            Armies
          </a>
          <a class="button large" href={LAB}>
            Lab
          </a>
          <a class="button large" href={WORKSHOP}>
            Workshop
          </a>
          <a class="button large" href={RULES}>
            Rules
          </a>
        </div>
        <small>A scenario, a rules file or a saved battle can also be dropped anywhere on this page.</small>
      </header>
      <main>
        <RulesNotice />
        {problem.value && (
          <p class="problem" role="alert" ref={(shown) => shown?.scrollIntoView({ block: 'nearest' })}>
            {problem}
          </p>
        )}
        <Loaded load={async () => <SavedBattles battles={await listBattles()} />} />
        <h2>Scenarios</h2>
        <Loaded load={() => galleryOf({ opened, chosen, attempt })} waiting="Unpacking the bricks…" />
      </main>
      <footer>
        Based on the Insectoid supplement to LegoVerse, by Joe Brandt and Mik Burns. Hivefront is unofficial,
        and is not endorsed by them or by any brick maker.
      </footer>
    </div>
  );
}
