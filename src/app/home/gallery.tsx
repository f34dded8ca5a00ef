// The scenarios as tiles, each opening to its set-up.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { loadScenario, presetScenarios, type LoadedScenario } from '../../library';
import { RulesNotice } from '../parts/rules-notice';
import { openInWorkshop } from '../workshop/hand-over';
import { previewOf } from './preview';
import { ScenarioCard } from './scenario-card';
import { TablePicture } from './table-picture';

interface Props {
  readonly scenarios: readonly LoadedScenario[];
  /** The one whose set-up is open. */
  readonly chosen: LoadedScenario | null;
  readonly choose: (scenario: LoadedScenario | null) => void;
}

const sizeOf = ({ points }: LoadedScenario): number => points[0] + points[1];

let presets: Promise<LoadedScenario[]> | undefined;

/** The smallest first, as the easiest to learn from. */
export const loadPresets = (): Promise<LoadedScenario[]> =>
  (presets ??= Promise.all(presetScenarios().map((name) => loadScenario(name))).then((loaded) =>
    loaded.sort((a, b) => sizeOf(a) - sizeOf(b)),
  ));

function Tile({ scenario, open }: { scenario: LoadedScenario; open: () => void }) {
  const { game, setup, title, points, armies } = scenario;
  const scene = useSignal(game.rules.emptyScene(setup));
  // Deploying two armies takes a moment, so the bare table is shown first and each tile waits its turn.
  useEffect(() => {
    const due = setTimeout(() => (scene.value = previewOf(scenario).scene));
    return () => clearTimeout(due);
  }, []);
  return (
    <li class="tile">
      <TablePicture scene={scene.value} />
      <h3>
        <button onClick={open}>{title}</button>
      </h3>
      <small title={armies.join(' v ')}>
        {points[0]} v {points[1]} points, {scene.value.lastTurn} turns
      </small>
      <p>{scene.value.goal.split(/(?<=\.) /)[0]}</p>
    </li>
  );
}

export function Gallery({ scenarios, chosen, choose }: Props) {
  return (
    <>
      <ul class="gallery">
        {scenarios.map((scenario) => (
          <Tile key={scenario} scenario={scenario} open={() => choose(scenario)} />
        ))}
      </ul>
      {chosen && (
        <ScenarioCard key={chosen} scenario={chosen} close={() => choose(null)}>
          <RulesNotice removable={false} />
          <div class="row">
            <button type="button" onClick={() => openInWorkshop(chosen.given)}>
              Open in the Workshop
            </button>
          </div>
        </ScenarioCard>
      )}
    </>
  );
}
