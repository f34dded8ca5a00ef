import { useComputed, useSignal, untracked, type ReadonlySignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { HintNote, Overtaken } from '../flow/notices';
import { Playtest } from '../flow/playtest';
import { PlaytestBar } from '../flow/playtest-bar';
import { RoutineOffers, StandingOrders } from '../flow/standing-orders';
import { Waiting } from '../flow/waiting';
import { Downloading } from '../parts/download-button';
import { SideMark } from '../parts/side-mark';
import { SandboxPanel } from '../sandbox/sandbox-panel';
import { useFollower, useKeys } from '../parts/hooks';
import { Screen } from '../stage/screen';
import { downloadSaved, type SavedBattle } from '../keeping/saving';
import { keepSaved } from './autosave';
import { BoardAids, HintLine } from './board-aids';
import { Orders } from './orders';
import { OrdersPanel } from './orders-panel';
import { Play } from './play';
import { ResultPanel } from './result-panel';
import { resume } from './resume';
import { Tips } from './tips';
import { useControls } from './use-controls';

function Decision({ id, playtest, orders }: { id: string; playtest: Playtest; orders: Orders | null }) {
  const { play, sandbox } = playtest;
  const { sides, outcome } = play.stage.scene.value;
  if (outcome) return <ResultPanel id={id} play={play} outcome={outcome} />;
  if (sandbox) return <SandboxPanel sandbox={sandbox} close={() => playtest.toggleSandbox()} />;
  const side = play.driver.acting.value;
  return (
    <section class="orders" aria-label="Orders" aria-busy={!orders} data-side={side}>
      <h2 aria-live="polite">
        <SideMark side={side} /> {orders && 'Your go, '}
        {sides[side].name}
      </h2>
      {orders ? <OrdersPanel play={play} orders={orders} /> : <Waiting play={play} />}
    </section>
  );
}

interface Props {
  readonly id: string;
  readonly playtest: Playtest;
  readonly overtaken: ReadonlySignal<boolean>;
}

function BattleScreen({ id, playtest, overtaken }: Props) {
  const { play } = playtest;
  const { stage } = play;
  const singly = useSignal(false);
  const sandboxed = useComputed(() => playtest.sandbox !== null);
  const orders = useComputed(() => {
    const prompt = sandboxed.value ? null : play.prompt.value;
    return prompt && untracked(() => new Orders(play, prompt, singly));
  });
  const controls = useControls(play, orders);
  const phase = useComputed(() => stage.scene.value.phase);
  // No order puts the briefing away in a battle between bots, or in one that is taken up again.
  const briefed = useComputed(() => {
    const { turn, outcome } = stage.scene.value;
    return outcome !== null || turn > (play.people.length > 0 ? 1 : 0);
  });

  useEffect(() => () => play.close(), [play]);
  useFollower(() => void (stage.board.value && untracked(() => play.open())));
  useFollower(() => void (controls.standIn.value = playtest.sandbox));
  useFollower(() => void (controls.advised.value = playtest.marks));
  // Each prompt begins with its own unit's card, and each phase with whole units.
  useEffect(() => orders.subscribe(() => (stage.tapped.value = null)), []);
  useEffect(() => phase.subscribe(() => (singly.value = false)), []);
  useFollower(() => void (briefed.value && (play.briefs.value = false)));
  // A finger has no other way to ask for a card.
  useEffect(() => stage.tapped.subscribe((id) => id !== null && (play.briefs.value = false)), []);
  useKeys({
    ' ': () => play.people.length === 0 && !playtest.sandbox && play.pause(!play.driver.paused.value),
  });

  return (
    <Screen
      stage={stage}
      briefs={play.briefs.value}
      hands={() => controls.hands}
      over={<BoardAids controls={controls} />}
      under={<HintLine controls={controls} />}
    >
      <PlaytestBar playtest={playtest} group={() => orders.value?.actor.value?.group} />
      <Overtaken ledger={play.ledger} overtaken={overtaken} />
      <HintNote playtest={playtest} />
      <Decision id={id} playtest={playtest} orders={orders.value} />
      {orders.value && <RoutineOffers play={play} />}
      <StandingOrders play={play} />
      <Tips controls={controls} />
    </Screen>
  );
}

export function screenFor(saved: SavedBattle) {
  const { id, game, record, notes } = saved;
  const play = new Play(game, resume(game, record), notes);
  return (
    <Downloading.Provider value={(played) => downloadSaved(id, played, play.ledger.notes)}>
      <BattleScreen id={id} playtest={new Playtest(play)} overtaken={keepSaved(saved, play.ledger)} />
    </Downloading.Provider>
  );
}
