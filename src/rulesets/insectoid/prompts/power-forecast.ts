// What a cast would do: for the caster before he commits, and for whoever may answer it.

import { bearing } from '../../../core/compass';
import type { Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { formatChance } from '../../../core/odds';
import type { Area } from '../../../table/marks';
import { armageddonDamage, psychicsOn } from '../abilities/powers/mechanisms/armageddon';
import { castingOf, lineAffects } from '../abilities/powers/casting';
import { isImmune, isWardedFrom } from '../abilities/powers/immunity';
import { lineEnd, onLine } from '../abilities/powers/line';
import type { Casting } from '../abilities/powers/mechanism';
import { armorAgainstPowers } from '../abilities/powers/mechanisms/zap';
import { afterArmor } from '../mechanics/damage';
import { chanceToPass } from '../mechanics/to-hit';
import type { Cast } from '../state/commands';
import type { Model, State } from '../state/state';
import { around } from './areas';
import { lifeOf } from './odds';
import type { Forecast } from './options';
import { tollOf } from './words';

const LINE_WIDTH = INCH / 5;

export const beam = (from: Point, to: Point): Area => ({
  role: 'blast',
  shape: { kind: 'line', from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, width: LINE_WIDTH },
});

const idsOf = (models: readonly Model[]): number[] => models.map(({ id }) => id);

/** The psychics that would share a fate, a sentence for each fate, deaths first. */
function fatesOf(view: State, { caster, power }: Casting, struck: readonly Model[]): string[] {
  const fates = new Map<string, string[]>([['Would die', []]]);
  for (const psychic of struck) {
    const loss = afterArmor(armageddonDamage(power, psychic), armorAgainstPowers(view, psychic));
    const harm = loss >= lifeOf(view, psychic) ? 'Would die' : `Would lose ${loss} HP`;
    const fate = isWardedFrom(caster, psychic) ? 'Saved by a ward amulet' : harm;
    fates.set(fate, [
      ...(fates.get(fate) ?? []),
      `${psychic.side === caster.side ? 'your' : 'enemy'} ${psychic.name}`,
    ]);
  }
  return [...fates].flatMap(([fate, names]) => (names.length > 0 ? `${fate}: ${names.join(', ')}.` : []));
}

function alongLine(view: State, { caster, power }: Casting, at: Point): Forecast {
  const wave = power.mechanism === 'wave';
  const struck = onLine(view, caster, power, at).filter(
    (model) => lineAffects(power, model) && !isImmune(view, caster, model),
  );
  const chance = formatChance(chanceToPass(power, 0, power.toHit));
  const odds = wave ? `${chance} to disable all that it catches` : `${chance} for each to be knocked down`;
  return {
    headline: `Catches ${tollOf(struck, caster.side)}`,
    lines: struck.length > 0 ? [odds] : [],
    areas: [beam(caster, lineEnd(view, caster, power, at))],
    caught: idsOf(struck),
  };
}

function headlineOn(view: State, { caster, power }: Casting, target: Model): string {
  if (isWardedFrom(caster, target)) return 'Only uses up its ward amulet';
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
    return {
      headline: `Catches ${tollOf(struck, caster.side)}`,
      lines: fatesOf(view, casting, struck),
      caught: idsOf(struck),
    };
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
