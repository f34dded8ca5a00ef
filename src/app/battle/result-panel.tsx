import { SIDES } from '../../core/side';
import type { Outcome } from '../../table/scene';
import { beginBattle } from '../begin';
import { DownloadButton } from '../parts/download-button';
import { SideMark } from '../parts/side-mark';
import { SmallPrint } from '../parts/small-print';
import { addressOf } from '../route';
import type { Play } from './play';
import { verdictOf } from '../words';

export function ResultPanel({ id, play, outcome }: { id: string; play: Play; outcome: Outcome }) {
  const { game, record } = play.stage;
  const { setup, players, scene } = record;
  const [only] = play.people.length === 1 ? play.people : [];
  const own =
    only === undefined || outcome.winner === null ? '' : only === outcome.winner ? 'Victory' : 'Defeat';
  return (
    <section class="orders" aria-label="Result" data-side={outcome.winner}>
      <h2>{[own, verdictOf(outcome, scene.sides)].filter(Boolean).join(': ')}</h2>
      <p class="ask">{outcome.reason}</p>
      <table class="survivors">
        <caption>Survivors after turn {outcome.turns}</caption>
        <tbody>
          {SIDES.map((side) => (
            <tr>
              <th scope="row">
                <SideMark side={side} /> {scene.sides[side].name}
              </th>
              <td>{outcome.survivors[side]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="units">
        <a class="button primary" href={addressOf('replay', id)}>
          Watch it again
        </a>
        <button onClick={() => beginBattle(game, setup, players)}>Rematch</button>
        <button onClick={() => beginBattle(game, setup, [players[1], players[0]])}>Swap sides</button>
        <DownloadButton record={record} />
      </div>
      <SmallPrint record={record} />
    </section>
  );
}
