// What follows from a build. Lengths are in metres.

import { sumBy } from '../../../core/sums';
import { recordOf } from '../../../encounter/records';
import type { Modifier } from '../../../table/events';
import type { PowerKind } from '../catalogue/powers';
import type { Catalogue } from '../catalogue/standard';
import { SKILL_IDS, SKILLS, type Attribute, type Skill } from '../catalogue/traits';
import { owns, powersOf, type Bought, type Build } from './build';

export interface Stats {
  readonly stun: number;
  readonly phys: number;
  readonly armv: number;
  /** In grams. */
  readonly load: number;
  readonly crawl: number;
  readonly fly: number;
  readonly leap: number;
  readonly swim: number;
  /** How far its orders carry. */
  readonly pheromone: number;
  /** Its action levels. */
  readonly skills: Readonly<Record<Skill, Modifier>>;
}

export const attributeOf = ({ attributes }: Pick<Build, 'attributes'>, id: Attribute): Modifier => ({
  label: id.toUpperCase(),
  value: attributes[id],
});

export const gradeOf = ({ name, grade }: Bought): Modifier => ({ label: name, value: grade });

export function statsOf(build: Build, { general }: Catalogue): Stats {
  const { str, rsil } = build.attributes;
  const gain = (kind: PowerKind) =>
    sumBy(powersOf(build, kind), ({ grade, figures }) => grade * figures.gain!.value);
  return {
    stun: general.stun.value + general['stun-per-rsil'].value * rsil,
    phys: general.phys.value + rsil,
    armv: general.armv.value + Math.floor(gain('armor')),
    load: Math.max(general['least-load'].value, general.load.value * str) * Math.max(1, gain('strength')),
    crawl: general.move.value + gain('scurry'),
    // From kilometres an hour.
    fly: (gain('fly') * 1000 * general.seconds.value) / 3600,
    leap: (gain('leap') * general.length.value) / 100,
    swim: gain('swim'),
    pheromone: owns(build, 'pheromone') ? general.range.value + gain('pheromone-range') : 0,
    skills: recordOf(SKILL_IDS, (id) => ({
      label: SKILLS[id].name,
      value: build.ranks[id] + build.attributes[SKILLS[id].attribute],
    })),
  };
}
