import '../styles/masthead.css';
import '../styles/workshop.css';
import '../styles/workshop-table.css';
import '../styles/workshop-forms.css';
import { useSignal, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { capitalised } from '../../core/words';
import type { LoadedScenario } from '../../library';
import { listPresets, type PresetSummary } from '../../library/list-presets';
import { shelfOf } from '../../library/rulesets';
import { ScenarioCard } from '../home/scenario-card';
import { FileButton } from '../parts/file-button';
import { useFileDrop } from '../parts/file-drop';
import { RulesNotice } from '../parts/rules-notice';
import { Toast } from '../parts/toast';
import { UndoButtons, useUndoKeys } from '../parts/undo-controls';
import { addressOf, HOME, routeOf } from '../route';
import { ArmiesPage } from './armies-page';
import { Bench } from './bench';
import { DraftStore } from './draft-store';
import { Options } from './fields';
import { FiguresPage } from './figures-page';
import { openChosen, save, scenarioFileOf, startFrom } from './filing';
import { takeHanded } from './hand-over';
import { placeOf, Problems } from './problems';
import { RulesBar } from './rules-bar';
import { RulingsPage } from './rulings-page';
import { TablePage } from './table-page';

interface Props {
  readonly bench: Bench;
  readonly presets: readonly PresetSummary[];
}

const PAGES = ['table', 'armies', 'figures', 'rulings'] as const;

const BLANK = { id: '*', name: 'A blank table' };

function FileBar({ bench, presets }: Props) {
  const scenarios = presets.filter(
    ({ kind, ruleset }) => kind === 'scenario' && 'workshop' in shelfOf(ruleset),
  );
  return (
    <>
      <select
        aria-label="Start from"
        value=""
        onChange={({ currentTarget }) => {
          const { value } = currentTarget;
          currentTarget.value = '';
          void bench.attempt(() => startFrom(bench, value === BLANK.id ? undefined : value));
        }}
      >
        <option value="" disabled>
          Start from…
        </option>
        <Options options={[BLANK, ...scenarios.map(({ name, title }) => ({ id: name, name: title }))]} />
      </select>
      <FileButton label="Open a file…" multiple open={(...files) => void openChosen(bench, files)} />
      <button onClick={() => save(bench, scenarioFileOf(bench))}>Save scenario</button>
      <button onClick={() => bench.shelve()}>Keep on Home</button>
    </>
  );
}

function WorkshopScreen({ bench, presets, address }: Props & { address: ReadonlySignal<string> }) {
  const page = PAGES.find((one) => one === routeOf(address.value)?.id) ?? 'table';
  const playing = useSignal<LoadedScenario | null>(null);
  const listed = useSignal(false);
  /** Counts the visits to a fault, each of which opens its page afresh. */
  const visits = useSignal(0);
  const { faults, scenario } = bench.review;
  // A form's fields are not yet in the draft.
  useUndoKeys(bench, 'form input');
  // A page and the list of problems begin at the top, wherever the player had scrolled to.
  useLayoutEffect(() => void scrollTo(0, 0), [page, listed.value]);

  const drop = useFileDrop((files) => void openChosen(bench, files));

  function play(): void {
    if (faults.length > 0) listed.value = true;
    else playing.value = scenario;
  }

  return (
    <div class="workshop" data-page={page} {...drop}>
      <header class="masthead">
        <a class="button" href={HOME}>
          Home
        </a>
        <h1>Workshop</h1>
        <div class="row">
          <FileBar bench={bench} presets={presets} />
        </div>
        <button class="primary" onClick={play}>
          Play
        </button>
      </header>
      <nav aria-label="Workshop">
        <div class="tabs">
          {PAGES.map((one) => {
            const count = faults.filter(({ path }) => placeOf(bench, path).page === one).length;
            return (
              <a href={addressOf('workshop', one)} aria-current={one === page && 'page'}>
                {capitalised(one)}
                {count > 0 && <b title="Problems">{count}</b>}
              </a>
            );
          })}
        </div>
        <div class="row">
          {faults.length > 0 ? (
            <button
              class="drastic"
              aria-expanded={listed.value}
              onClick={() => (listed.value = !listed.value)}
            >
              {faults.length} to mend
            </button>
          ) : (
            <span class="aside">Ready to play</span>
          )}
          <UndoButtons desk={bench} />
        </div>
      </nav>
      <main>
        <RulesNotice />
        <Toast notice={bench.notice} />
        {listed.value && faults.length > 0 && (
          <div class="to-mend" role="alert">
            <strong>Mend these before you play.</strong>
            <Problems bench={bench} shown={() => visits.value++} />
          </div>
        )}
        {(page === 'figures' || page === 'rulings') && <RulesBar bench={bench} />}
        {page === 'table' && <TablePage bench={bench} />}
        {page === 'armies' && <ArmiesPage bench={bench} presets={presets} />}
        {page === 'figures' && <FiguresPage key={visits.value} bench={bench} />}
        {page === 'rulings' && <RulingsPage bench={bench} />}
      </main>
      {playing.value && <ScenarioCard scenario={playing.value} close={() => (playing.value = null)} />}
    </div>
  );
}

/** Kept while the tab is open, so that a battle played on the draft does not cost its history. */
let opened: [Bench, PresetSummary[]] | undefined;

export async function workshopScreen(address: ReadonlySignal<string>) {
  const [bench, presets] = (opened ??= await Promise.all([Bench.open(new DraftStore()), listPresets()]));
  const given = takeHanded();
  if (given) await bench.attempt(() => startFrom(bench, given));
  const own = presets.filter(({ ruleset }) => ruleset === bench.kit.ruleset);
  return <WorkshopScreen bench={bench} presets={own} address={address} />;
}
