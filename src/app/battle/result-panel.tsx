// The end of a battle: who won, what to do next, and what each unit did.

import type { Outcome } from '../../table/scene';
import { beginBattle } from '../begin';
import { SendButton } from '../lab/send-button';
import { DownloadButton } from '../parts/download-button';
import { SmallPrint } from '../parts/small-print';
import { SideReports } from '../result/side-report';
import { addressOf } from '../route';
import { verdictOf } from '../words';
import type { Play } from './play';

export function ResultPanel({ id, play, outcome }: { id: string; play: Play; outcome: Outcome }) {
  const { game, record } = play.stage;
  const { setup, players, scene } = record;
  const [only] = play.people.length === 1 ? play.people : [];
  const own =
    only === undefined || outcome.winner === null ? '' : only === outcome.winner ? 'Victory' : 'Defeat';
  const again = (first: string, second: string) =>
    beginBattle(game, setup, [first, second], undefined, play.ledger.notes.twoPeople);
  return (
    <section class="orders" aria-label="Result" data-side={outcome.winner}>
      <h2>{[own, verdictOf(outcome, scene.sides)].filter(Boolean).join(': ')}</h2>
      <p class="ask">{outcome.reason}</p>
      <div class="units next">
        <button class="primary" onClick={() => again(players[0], players[1])}>
          Rematch
        </button>
        <button onClick={() => again(players[1], players[0])}>Swap sides</button>
        <a class="button" href={addressOf('replay', id)}>
          Watch it again
        </a>
        <DownloadButton record={record} />
        <SendButton record={record} />
      </div>
      <SideReports stage={play.stage} />
      <SmallPrint record={record} />
    </section>
  );
}
