// Which unit a bot acts with next. The order of an army's list only parts units alike in cost, range and hiding.

import { bothSides, otherSide } from '../../../core/side';
import { sumBy } from '../../../core/sums';
import { canAct } from '../phases/machine';
import type { Decision } from '../state/commands';
import type { Muster } from '../state/muster';
import { NONE, type State, type Unit } from '../state/state';
import { appraise, prefersContact, threatOf } from './appraisal';

/** Unit ids, first to last. */
interface Orders {
  /** The dearest move last, having seen the most; and after them any who charge, so that their quarry cannot slip away. */
  readonly moving: readonly number[];
  /** The dearest attack first, before they can be lost. */
  readonly fighting: readonly number[];
}

const orders = new WeakMap<Muster, Orders>();

function ordersOf(muster: Muster): Orders {
  const appraised = appraise(muster);
  const frailest = bothSides((side) =>
    muster.recruits
      .flatMap(({ owner, profile }) => (owner === side ? [profile] : []))
      .sort((a, b) => a.hp - b.hp || a.armor - b.armor)
      .at(0),
  );
  const units = muster.units.map(({ side, hides }, id) => {
    const members = muster.recruits.filter(({ unit }) => unit === id);
    const threat = threatOf(appraised, members, frailest[otherSide(side)] ?? members[0]!.profile);
    return {
      id,
      hides: Number(hides),
      charges: Number(prefersContact(threat)),
      range: threat.range,
      cost: sumBy(members, ({ profile }) => profile.cost),
    };
  });
  const cheapFirst = units.toSorted((a, b) => a.cost - b.cost || a.range - b.range || a.hides - b.hides);
  return {
    moving: cheapFirst.toSorted((a, b) => a.charges - b.charges).map(({ id }) => id),
    fighting: units
      .toSorted((a, b) => b.cost - a.cost || b.range - a.range || b.hides - a.hides)
      .map(({ id }) => id),
  };
}

export function nextToAct(view: State, { kind, side, unit: first }: Decision): Unit {
  const { muster, units } = view;
  if (view.active !== NONE || view.tasks.length > 0) return units[first]!;
  const { moving, fighting } = orders.get(muster) ?? orders.set(muster, ordersOf(muster)).get(muster)!;
  for (const id of kind === 'move' || kind === 'deploy' ? moving : fighting) {
    const unit = units[id]!;
    if (id === first || (unit.side === side && canAct(view, unit))) return unit;
  }
  return units[first]!;
}
