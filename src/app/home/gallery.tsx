// The scenarios as tiles, each opening to its set-up.

import { loadScenario, presetScenarios, type LoadedScenario } from '../../library';
import { RulesNotice } from '../parts/rules-notice';
import { openInWorkshop } from '../workshop/hand-over';
import { OwnScenarios } from './own-scenarios';
import { ScenarioCard } from './scenario-card';
import { Tile } from './tile';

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

export function Gallery({ scenarios, chosen, choose }: Props) {
  return (
    <>
      <OwnScenarios choose={choose} />
      <h2>Scenarios</h2>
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
