// What every game does in making sheets from its parties.

import { SIDES, type Pair, type Side } from '../../core/side';
import type { Gauge } from '../../table/scene';
import type { Member, Party, Sheet } from './state';

export const fullGauge = (label: string, max: number): Gauge => ({ label, value: max, max });

/** Each creature of a line has a copy of its own, since a stored position knows a sheet by its place. */
export const sheetsFor = <M extends Member, S extends Sheet>(
  parties: Pair<Party<M>>,
  sheetOf: (member: M, side: Side) => S,
): S[] =>
  SIDES.flatMap((side) =>
    parties[side].members.flatMap((member) => {
      const sheet = sheetOf(member, side);
      return Array.from({ length: member.count }, () => ({ ...sheet }));
    }),
  );
