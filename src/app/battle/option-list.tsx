// What the selected unit can do, with the option in hand picked out.

import type { Actor, Option } from '../../engine/prompt';
import { choicesOf, type Orders } from './orders';

/** With more options than this, only the one in hand is explained. */
const MOST_EXPLAINED = 4;

const isMove = ({ wants }: Option): boolean => wants === 'paths';

function Choice({ orders, option, terse }: { orders: Orders; option: Option; terse: boolean }) {
  return (
    <label class="choice" title={terse ? option.detail : undefined}>
      <input
        type="radio"
        name="option"
        checked={option === orders.option.value}
        onChange={() => orders.takeInHand(option)}
      />
      <span>
        <strong>{option.label}</strong> {option.detail && !terse && <small>{option.detail}</small>}
      </span>
    </label>
  );
}

export function OptionList({ orders, actor }: { orders: Orders; actor: Actor }) {
  const inHand = orders.option.value;
  const choices = choicesOf(actor);
  const terse = choices.length > MOST_EXPLAINED;
  return (
    <>
      {(choices.length > 1 || choices[0]?.detail) && (
        <div class="choices" role="radiogroup" aria-label={`What ${actor.name} does`}>
          {choices.map((option, at) => (
            <>
              {terse && at > 0 && isMove(option) !== isMove(choices[at - 1]!) && <span class="parting" />}
              <Choice orders={orders} option={option} terse={terse} />
            </>
          ))}
        </div>
      )}
      {terse && inHand?.detail && (
        <p class="aside">
          <strong>{inHand.label}.</strong> {inHand.detail}
        </p>
      )}
    </>
  );
}

/** The controls that go with the option in hand. */
export function OptionControls({ orders }: { orders: Orders }) {
  const inHand = orders.option.value;
  const { singly } = orders;
  return (
    <>
      {(inHand?.wants === 'places' || inHand?.wants === 'nothing') && (
        <button class="primary" title="Enter" onClick={() => orders.tool.value?.confirm()}>
          {inHand.wants === 'places' ? `${inHand.label} here` : `Use ${inHand.label}`}
        </button>
      )}
      {orders.divisible && (
        <label
          class="field"
          title={inHand?.wants === 'target' ? 'Click one of the unit to choose it' : 'Or hold Shift and drag'}
        >
          <input type="checkbox" checked={singly.value} onChange={() => (singly.value = !singly.value)} />
          One model at a time
        </label>
      )}
    </>
  );
}
