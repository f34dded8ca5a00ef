// What a person is asked, the units that may act, and all that can be done without touching the board.

import { useRef } from 'preact/hooks';
import { capitalised } from '../../core/words';
import type { Actor, Button } from '../../engine/prompt';
import type { Scene } from '../../table/scene';
import { portraitOf } from '../portrait';
import { turnWordOf } from '../words';
import { OptionControls, OptionList } from './option-list';
import { declines, type Orders } from './orders';
import type { Play } from './play';

function UnitButton({ orders, actor, scene }: { orders: Orders; actor: Actor; scene: Scene }) {
  const [first] = orders.tokensOf(actor);
  return (
    <button class="unit" aria-current={actor === orders.actor.value} onClick={() => orders.select(actor)}>
      {first && <img src={portraitOf(scene, first)} alt="" />}
      <span>{actor.name}</span>
      {actor.tokens.length > 1 && <small>×{actor.tokens.length}</small>}
    </button>
  );
}

function CommandButton({ orders, button, staysPut }: { orders: Orders; button: Button; staysPut?: boolean }) {
  const considered = orders.considered.value === button;
  const interrupts = orders.actor.value === null;
  const drastic = button.areas.length > 0 && !interrupts;
  // Ending a turn does not make a move that is only staged.
  const dropsMove =
    staysPut && orders.option.value?.wants === 'paths' && orders.tool.value?.remark?.confirm !== undefined;
  const looking = useRef(false);
  const consider = () => (orders.considered.value = button);
  const dismiss = () => (orders.considered.value = null);
  return (
    <button
      class={drastic ? 'drastic' : interrupts && !button.declines ? 'primary' : undefined}
      onPointerDown={({ pointerType }) => {
        // A finger cannot hover, so its first tap only shows what the button would reach.
        looking.current = pointerType === 'touch' && drastic && !considered;
      }}
      onClick={() => (looking.current ? consider() : orders.send([button.command]))}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && consider()}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && dismiss()}
      onFocus={consider}
      onBlur={dismiss}
    >
      {button.label}
      {dropsMove && ' without moving'}
      {considered && looking.current && '? Tap again'}
    </button>
  );
}

function DoThisForMe({ play, orders }: { play: Play; orders: Orders }) {
  const actor = orders.actor.value;
  const { ofCharacters, record } = play.stage;
  const phase = record.scene.phases.length === 1 ? turnWordOf(record.scene) : 'phase';
  return (
    <div class="row deputy" role="group" aria-label="Do this for me">
      <small aria-hidden>Do this for me:</small>
      <button
        title={actor ? `The bot acts for ${actor.name}` : undefined}
        onClick={() => play.handOver('unit', actor?.group)}
      >
        {!actor ? 'This choice' : ofCharacters ? 'This turn' : 'This unit'}
      </button>
      <button title={`The bot plays the rest of this ${phase}`} onClick={() => play.handOver('phase')}>
        {capitalised(phase)}
      </button>
      <button title="The bot plays on until you take over again" onClick={() => play.handOver('battle')}>
        Battle
      </button>
    </div>
  );
}

export function OrdersPanel({ play, orders }: { play: Play; orders: Orders }) {
  const { actors, buttons } = orders.prompt;
  const actor = orders.actor.value;
  const own = actor?.options.filter(declines) ?? [];
  // Above all that comes and goes, so that no other button ever takes its place.
  const ending = actor && buttons.find((button) => button.declines);
  const others = buttons.filter((button) => button !== ending);
  return (
    <>
      <div class="asking">
        {ending && <CommandButton key={ending.label} orders={orders} button={ending} />}
        <p class="ask">{orders.ask}</p>
      </div>
      {/* A character acts alone, and the question names it. */}
      {!play.stage.ofCharacters && (
        <div class="units" role="group" aria-label="Units that may act">
          {actors.map((each) => (
            <UnitButton key={each.group} orders={orders} actor={each} scene={play.stage.scene.value} />
          ))}
        </div>
      )}
      {actor && <OptionList orders={orders} actor={actor} />}
      <div class="row">
        {actor && <OptionControls orders={orders} />}
        {[...own, ...others].map((button) => (
          <CommandButton
            key={button.label}
            orders={orders}
            button={button}
            staysPut={play.stage.ofCharacters}
          />
        ))}
        {orders.option.value?.wants === 'places' && actors.length > 1 && (
          <button onClick={() => play.handOver('phase')}>Deploy the rest for me</button>
        )}
      </div>
      {!actor &&
        buttons.map(({ label, detail }) => (
          <p class="aside">
            <strong>{label}.</strong> {detail}
          </p>
        ))}
      {orders.refusal.value && <p class="problem">{orders.refusal}</p>}
      <DoThisForMe play={play} orders={orders} />
    </>
  );
}
