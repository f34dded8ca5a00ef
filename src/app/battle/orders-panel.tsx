// What a person is asked, the units that may act, and all that can be done without touching the board.

import { useRef } from 'preact/hooks';
import type { Actor, Button } from '../../engine/prompt';
import { portraitUrl } from '../../tabletop/art';
import type { Orders } from './orders';
import type { Play } from './play';

function UnitButton({ orders, actor }: { orders: Orders; actor: Actor }) {
  const [first] = orders.tokensOf(actor);
  return (
    <button class="unit" aria-current={actor === orders.actor.value} onClick={() => orders.select(actor)}>
      {first && <img src={portraitUrl(first.art)} alt="" />}
      <span>{actor.name}</span>
      {actor.tokens.length > 1 && <small>×{actor.tokens.length}</small>}
    </button>
  );
}

function CommandButton({ orders, button }: { orders: Orders; button: Button }) {
  const considered = orders.considered.value === button;
  const drastic = button.areas.length > 0;
  const looking = useRef(false);
  const consider = () => (orders.considered.value = button);
  const dismiss = () => (orders.considered.value = null);
  return (
    <button
      class={drastic ? 'drastic' : undefined}
      onPointerDown={({ pointerType }) => {
        // A finger cannot hover, so its first tap only shows what the button would reach.
        looking.current = pointerType === 'touch' && drastic && !considered && orders.actor.value !== null;
      }}
      onClick={() => (looking.current ? consider() : orders.send([button.command]))}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && consider()}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && dismiss()}
      onFocus={consider}
      onBlur={dismiss}
    >
      {button.label}
      {considered && looking.current && '? Tap again'}
    </button>
  );
}

function Options({ orders, actor }: { orders: Orders; actor: Actor }) {
  const inHand = orders.option.value;
  const ways = actor.options.filter((option) => option.wants !== 'nothing');
  const { singly } = orders;
  return (
    <div class="row">
      {inHand?.wants === 'places' && (
        <button class="primary" title="Enter" onClick={() => orders.tool.value?.confirm()}>
          {inHand.label} here
        </button>
      )}
      {ways.length > 1 && (
        <select
          aria-label="How"
          value={ways.findIndex((way) => way === inHand)}
          onChange={({ currentTarget }) => (orders.option.value = ways[currentTarget.selectedIndex]!)}
        >
          {ways.map(({ label }, index) => (
            <option value={index}>{label}</option>
          ))}
        </select>
      )}
      {inHand && actor.tokens.length > 1 && (
        <label
          class="field"
          title={inHand.wants === 'target' ? 'Click one of the unit to choose it' : 'Or hold Shift and drag'}
        >
          <input type="checkbox" checked={singly.value} onChange={() => (singly.value = !singly.value)} />
          One model at a time
        </label>
      )}
    </div>
  );
}

function Deputy({ play, orders }: { play: Play; orders: Orders }) {
  const [next] = orders.prompt.actors;
  return (
    <div class="row deputy" role="group" aria-label="Do this for me">
      <small aria-hidden>Do this for me:</small>
      <button title={next && `The bot acts for ${next.name}`} onClick={() => play.handOver('unit')}>
        {next ? 'Next unit' : 'Choice'}
      </button>
      <button title="The bot plays the rest of this phase" onClick={() => play.handOver('phase')}>
        Phase
      </button>
      <button title="The bot plays on until you take over again" onClick={() => play.handOver('battle')}>
        Battle
      </button>
    </div>
  );
}

export function OrdersPanel({ play, orders }: { play: Play; orders: Orders }) {
  const { ask, actors, buttons } = orders.prompt;
  const actor = orders.actor.value;
  const own = actor?.options.filter((option) => option.wants === 'nothing') ?? [];
  return (
    <>
      <p class="ask">{ask}</p>
      <div class="units" role="group" aria-label="Units that may act">
        {actors.map((each) => (
          <UnitButton key={each.group} orders={orders} actor={each} />
        ))}
      </div>
      {actor && <Options orders={orders} actor={actor} />}
      <div class="row">
        {[...own, ...buttons].map((button) => (
          <CommandButton key={button.label} orders={orders} button={button} />
        ))}
        {orders.option.value?.wants === 'places' && actors.length > 1 && (
          <button onClick={() => play.handOver('phase')}>Deploy the rest for me</button>
        )}
      </div>
      {!actor && buttons.map(({ label, detail }) => <p class="aside">{`${label}: ${detail}`}</p>)}
      {orders.refusal.value && <p class="problem">{orders.refusal}</p>}
      <Deputy play={play} orders={orders} />
    </>
  );
}
