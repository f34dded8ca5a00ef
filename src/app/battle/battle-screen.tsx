import { useComputed, useSignal, untracked } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { SideMark } from '../parts/side-mark';
import { useFollower, useKeys } from '../stage/hooks';
import { Screen } from '../stage/screen';
import type { SavedBattle } from '../storage';
import { keepSaved } from './autosave';
import { Callout } from './callout';
import { Orders } from './orders';
import { OrdersPanel } from './orders-panel';
import { Play, resume } from './play';
import { ResultPanel } from './result-panel';

function Waiting({ play }: { play: Play }) {
  const handed = play.handed.value.some(Boolean);
  const paused = play.paused.value;
  const byBot = handed || !play.people.includes(play.acting.value);
  return (
    <>
      <p class="ask">{paused ? 'Paused.' : byBot ? 'The bot is playing…' : 'Carrying out your orders…'}</p>
      <div class="row">
        {(handed || play.people.length === 0) && (
          <button onClick={() => play.pause(!paused)}>{paused ? 'Go on' : 'Pause'}</button>
        )}
        {handed && <button onClick={() => play.takeBack()}>Take over again</button>}
      </div>
    </>
  );
}

function Decision({ id, play, orders }: { id: string; play: Play; orders: Orders | null }) {
  const { sides, outcome } = play.stage.scene.value;
  if (outcome) return <ResultPanel id={id} play={play} outcome={outcome} />;
  const side = play.acting.value;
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

const Hint = ({ orders }: { orders: Orders | null }) => (
  <p class="hint">
    {orders?.considered.value?.detail ??
      orders?.tool.value?.hint ??
      'Drag the table to pan; scroll or pinch to zoom.'}
  </p>
);

function BattleScreen({ id, play }: { id: string; play: Play }) {
  const { stage } = play;
  const singly = useSignal(false);
  const orders = useComputed(() => {
    const prompt = play.prompt.value;
    return prompt && untracked(() => new Orders(play, prompt, singly));
  });
  const phase = useComputed(() => stage.scene.value.phase);

  useEffect(() => () => play.close(), [play]);
  useFollower(() => void (stage.board.value && untracked(() => play.open())));
  useFollower(() => void (stage.overlay.value = orders.value?.overlay ?? {}));
  // Each prompt begins with its own unit's card, and each phase with whole units.
  useEffect(() => orders.subscribe(() => (stage.tapped.value = null)), []);
  useEffect(() => phase.subscribe(() => (singly.value = false)), []);
  useKeys({
    Enter: () => orders.value?.tool.value?.confirm(),
    Escape: () => orders.value?.cancel(),
    ' ': () => play.people.length === 0 && play.pause(!play.paused.value),
  });

  return (
    <Screen
      stage={stage}
      briefs={play.people.length > 0 ? !play.begun.value : stage.scene.value.turn === 0}
      hands={() => orders.value}
      over={orders.value && <Callout stage={stage} orders={orders.value} />}
      under={<Hint orders={orders.value} />}
    >
      <Decision id={id} play={play} orders={orders.value} />
    </Screen>
  );
}

export function screenFor({ id, game, record }: SavedBattle) {
  const battle = resume(game, record);
  keepSaved(id, battle);
  return <BattleScreen id={id} play={new Play(game, battle)} />;
}
