// The scenarios as tiles, each opening to its set-up.

import type { LoadedScenario } from '../../library';
import { shelfOf } from '../../library/rulesets';
import { RulesNotice } from '../parts/rules-notice';
import { makerAddressOf } from '../route';
import { openInWorkshop } from '../workshop/hand-over';
import { OtherGames } from './other-games';
import { OwnScenarios } from './own-scenarios';
import { tiles } from './preset-tiles';
import { ScenarioCard } from './scenario-card';
import { Tile } from './tile';

interface Props {
  /** The one whose set-up is open. */
  readonly chosen: LoadedScenario | null;
  readonly choose: (scenario: Pick<LoadedScenario, 'given'> | null) => void;
}

export function Gallery({ chosen, choose }: Props) {
  return (
    <>
      <OwnScenarios choose={choose} />
      <h2>Scenarios</h2>
      <ul class="gallery">
        {tiles.map((tile) => (
          <Tile key={tile.name} {...tile} open={() => choose({ given: tile.name })} />
        ))}
      </ul>
      <OtherGames choose={choose} />
      {chosen && (
        <ScenarioCard key={chosen} scenario={chosen} close={() => choose(null)}>
          <RulesNotice removable={false} />
          <div class="row">
            {'workshop' in shelfOf(chosen.ruleset) && (
              <button type="button" onClick={() => openInWorkshop(chosen.given)}>
                Open in the Workshop
              </button>
            )}
            {'maker' in shelfOf(chosen.ruleset) && (
              <a class="button" href={makerAddressOf(chosen.ruleset)}>
                Bring a party of your own
              </a>
            )}
          </div>
        </ScenarioCard>
      )}
    </>
  );
}
