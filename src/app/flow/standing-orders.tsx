import type { Play } from '../battle/play';
import { SideMark } from '../parts/side-mark';

/** The standing orders that could answer the prompt in hand. */
export function RoutineOffers({ play }: { play: Play }) {
  const routines = play.prompt.value?.routines ?? [];
  if (routines.length === 0) return null;
  return (
    <div class="standing" role="group" aria-label="Give a standing order">
      <small>Or give a standing order:</small>
      {routines.map((routine) => (
        <button key={routine.label} class="link" onClick={() => play.standBy(routine)}>
          {routine.label}
        </button>
      ))}
    </div>
  );
}

export function StandingOrders({ play: { ledger } }: { play: Play }) {
  const { standing } = ledger;
  if (standing.length === 0) return null;
  return (
    <section class="standing" aria-label="Standing orders">
      <small>Standing orders</small>
      {standing.map((order) => (
        <p>
          <SideMark side={order.side} /> <span>{order.label}</span>
          <button class="link" aria-label={`Withdraw: ${order.label}`} onClick={() => ledger.withdraw(order)}>
            Withdraw
          </button>
        </p>
      ))}
    </section>
  );
}
