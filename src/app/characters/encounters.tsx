// A game's scenarios, each ready to take a party in place of its first side.

import '../styles/home.css';
import type { Company } from '../../engine/maker';
import { PERSON } from '../../engine/record';
import { loadScenario } from '../../library';
import { complain } from '../lists/notice';
import { beginBattle } from '../begin';
import { opponentIn } from '../bots/names';
import { tiles } from '../home/other-tiles';
import { TablePicture } from '../parts/table-picture';
import { sendToLab } from '../lab/inbox';
import { rulesInForce } from '../keeping/rules-in-force';
import type { CharacterGame } from './character-game';

interface Props {
  readonly game: CharacterGame;
  readonly party: Company;
}

/** The maker has shown what is not legal, and a game master may allow it. */
async function play({ game, party }: Props, scenario: string): Promise<void> {
  const loaded = await loadScenario(scenario, {
    armies: [game.fielded(party)],
    inForce: rulesInForce.value,
    lenient: true,
  });
  beginBattle(loaded.game, loaded.setup, [PERSON, opponentIn(loaded.game)]);
}

export const Encounters = ({ game, party }: Props) => (
  <ul class="encounters" aria-label="Encounters">
    {tiles
      .filter(({ ruleset }) => ruleset === game.ruleset)
      .map(({ name, title, armies, scene }) => (
        <li key={name} aria-label={title}>
          <TablePicture scene={scene} />
          <div>
            <h3>{title}</h3>
            <small>Against {armies[1]}</small>
          </div>
          <div class="row">
            <button class="primary" onClick={() => void play({ game, party }, name).catch(complain)}>
              Play
            </button>
            <button
              title="Will it kill the party?"
              onClick={() => sendToLab([game.fielded(party)], { scenario: name })}
            >
              To the Lab
            </button>
          </div>
        </li>
      ))}
  </ul>
);
