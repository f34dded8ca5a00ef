// What a cast would do: for the caster before he commits, and for whoever may answer it.

import { bearing } from '../../../core/compass';
import type { Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { formatChance } from '../../../core/odds';
import { psychicsOn } from '../abilities/powers/armageddon';
import { castingOf } from '../abilities/powers/casting';
import { isImmune } from '../abilities/powers/immunity';
import { lineEnd, onLine } from '../abilities/powers/line';
import type { Casting } from '../abilities/powers/mechanism';
import { isMachinery } from '../abilities/powers/wave';
import { armorAgainstPowers } from '../abilities/powers/zap';
import { afterArmor } from '../mechanics/damage';
import { chanceToPass } from '../mechanics/to-hit';
import type { Cast } from '../state/commands';
import type { Power } from '../state/power';
import { isAfoot, type Model, type State } from '../state/state';
import { around } from './areas';
import { lifeOf } from './odds';
import type { Forecast } from './options';
import { tollOf } from './words';

const LINE_WIDTH = INCH / 5;

const idsOf = (models: readonly Model[]): number[] => models.map(({ id }) => id);

/** Whether a power that goes along a line does anything to this sort of model. */
export const fellBy = ({ mechanism }: Power, model: Model): boolean =>
  (mechanism === 'wave' ? isMachinery : isAfoot)(model);

function alongLine(view: State, { caster, power }: Casting, at: Point): Forecast {
  const wave = power.mechanism === 'wave';
  const struck = onLine(view, caster, power, at).filter(
    (model) => fellBy(power, model) && !isImmune(view, caster, model),
  );
  const chance = formatChance(chanceToPass(power, 0, power.toHit));
  const odds = wave ? `${chance} to disable all that it catches` : `${chance} for each to be knocked down`;
  const [from, to] = [{ x: caster.x, y: caster.y }, lineEnd(view, caster, power, at)];
  return {
    headline: `Catches ${tollOf(struck, caster.side)}`,
    lines: struck.length > 0 ? [odds] : [],
    areas: [{ role: 'blast', shape: { kind: 'line', from, to, width: LINE_WIDTH } }],
    caught: idsOf(struck),
  };
}

function headlineOn(view: State, { caster, power }: Casting, target: Model): string {
  if (target.profile.warded && !target.wardSpent && target.side !== caster.side)
    return 'Only uses up its ward amulet';
  switch (power.mechanism) {
    case 'zap': {
      const [loss, life] = [afterArmor(power.damage, armorAgainstPowers(view, target)), lifeOf(view, target)];
      return loss >= life ? 'Kills it' : `Takes ${loss} of its ${life} HP`;
    }
    case 'forget':
      return 'It loses a turn';
    case 'control':
      return 'It changes sides';
    case 'negate':
      return 'It cannot cast this turn';
    default:
      return `Gains ${power.name}`;
  }
}

export function forecastOf(view: State, cast: Cast): Forecast {
  const casting = castingOf(view, cast);
  const { caster, power, target, at } = casting;
  if (power.mechanism === 'armageddon') {
    const struck = psychicsOn(view).filter((psychic) => !isImmune(view, caster, psychic));
    return { headline: `Catches ${tollOf(struck, caster.side)}`, caught: idsOf(struck) };
  }
  if (at && power.mechanism === 'warp')
    return {
      headline: `${caster.name} appears here`,
      areas: [around('zone', { ...at, radius: 0 }, caster.radius)],
    };
  if (at && power.summons) {
    const { name, radius } = power.summons.profile;
    const spot = bearing(caster, at, caster.radius + power.range + radius);
    return { headline: `${name} appears on this side`, areas: [around('zone', { ...spot, radius }, 0)] };
  }
  if (at) return alongLine(view, casting, at);
  if (!target) return { headline: power.name };
  return {
    headline: headlineOn(view, casting, target),
    areas: power.radius === null ? [] : [around('zone', target, power.radius)],
  };
}
