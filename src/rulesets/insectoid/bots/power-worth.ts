// What each power is worth just now, in points.

import { around, within, type Circle, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { sumBy } from '../../../core/sums';
import { armageddonDamage, psychicsOn } from '../abilities/powers/mechanisms/armageddon';
import { castingOf, intentOf, lineAffects, powersOf } from '../abilities/powers/casting';
import { isImmune } from '../abilities/powers/immunity';
import { intruder } from '../abilities/powers/mechanisms/intrusion';
import { onLine } from '../abilities/powers/line';
import type { Casting } from '../abilities/powers/mechanism';
import { armorAgainstPowers } from '../abilities/powers/mechanisms/zap';
import type { MechanismId } from '../catalogue/powers';
import { canStrike, inContact } from '../mechanics/contact';
import { crowdAt, enemiesNear } from '../mechanics/crowd';
import { farthest } from '../mechanics/movement';
import { chanceToPass } from '../mechanics/to-hit';
import type { Cast } from '../state/commands';
import { isHelpless, type Effect } from '../state/effect';
import { enemiesOf, type Model, type State } from '../state/state';
import { valueOf } from './appraisal';
import { allowingForBlast } from './blasts';
import { errandFor } from './errands';

/** The share of its value that a model earns back in a turn of fighting. */
const TURN_WORTH = 0.3;

/** What an enemy psychic's cast is taken to be worth before it is known. */
export const CAST_WORTH = 2;

/** An answer stops a known power, so a Negate is better kept for one than spent on a silence. */
const SILENCE_WORTH = 0.9 * CAST_WORTH;

const hostility = (caster: Model, model: Model): number => (model.side === caster.side ? -1 : 1);

const reachOf = (view: State, model: Model): number =>
  Math.max(model.profile.range, canStrike(model) ? farthest(view, model) : 0);

/** Whether an enemy could shoot or reach this spot soon. */
const menaces = (view: State, enemy: Model, place: Circle): boolean =>
  within(enemy, place, reachOf(view, enemy));

function turnOf(view: State, model: Model): number {
  if (isHelpless(model)) return 0;
  const engaged = enemiesNear(view, model.side, model, reachOf(view, model)).some((enemy) =>
    menaces(view, model, enemy),
  );
  return valueOf(model.profile) * TURN_WORTH * (engaged ? 1 : 0.4);
}

const lossOf = (view: State, model: Model, damage: number): number =>
  valueOf(model.profile) * Math.min(1, Math.max(0, damage - armorAgainstPowers(view, model)) / model.hp);

function lineWorth(view: State, { caster, power, at }: Casting): number {
  const struck = onLine(view, caster, power, at!).filter(
    (model) => lineAffects(power, model) && !isImmune(view, caster, model),
  );
  return (
    chanceToPass(power, 0, power.toHit) *
    sumBy(struck, (model) => hostility(caster, model) * turnOf(view, model))
  );
}

const facesHarmfulPowers = (view: State, caster: Model): boolean =>
  enemiesOf(view, caster.side).some((enemy) =>
    powersOf(view, enemy).some((power) => intentOf(power) === 'harm'),
  );

/** What an effect in play is worth to the side that made it. */
function worthOfEffect(view: State, { kind, target, amount }: Effect): number {
  const value = valueOf((view.models[target] ?? view.models[0]!).profile);
  if (kind === 'controlled') return 2 * value;
  if (kind === 'disabled' || kind === 'forgetful') return value * TURN_WORTH;
  if (kind === 'carapace') return (value * amount) / 40;
  return kind === 'silenced' ? 0 : 0.6;
}

const dangerAt = (view: State, caster: Model, place: Point): number =>
  sumBy(enemiesOf(view, caster.side), (enemy) =>
    menaces(view, enemy, around(place, caster.radius)) ? valueOf(enemy.profile) * TURN_WORTH : 0,
  );

const WORTH: Readonly<Record<MechanismId, (view: State, casting: Casting) => number>> = {
  negate(view, { caster, target, discipline }) {
    if (target) return hostility(caster, target) * (target.done ? 0 : SILENCE_WORTH);
    const effects = view.effects.filter(
      (effect) => effect.discipline === discipline && effect.side !== caster.side,
    );
    return sumBy(effects, (effect) => worthOfEffect(view, effect));
  },
  zap: (view, { caster, power, target }) =>
    target!.side === caster.side
      ? 0
      : allowingForBlast(view, caster.side, target!, lossOf(view, target!, power.damage)),
  carapace: (view, { caster, power }) =>
    Math.min(
      dangerAt(view, caster, caster) / 4,
      (valueOf(caster.profile) * power.hp) / (power.hp + caster.hp) / 2,
    ),
  muscle(view, { caster, power }) {
    const touching = enemiesOf(view, caster.side).filter((enemy) =>
      inContact(view.muster.rules, caster, enemy),
    );
    return canStrike(caster)
      ? Math.max(0, ...touching.map((enemy) => lossOf(view, enemy, power.strength)))
      : 0;
  },
  wave: lineWorth,
  push: lineWorth,
  shroud(view, { caster, power, target }) {
    if (target!.side !== caster.side || !facesHarmfulPowers(view, caster)) return 0;
    const { radius } = power;
    const covered =
      radius === null
        ? [target!]
        : crowdAt(view, caster.side, target!.x, target!.y, target!.radius + radius).filter((friend) =>
            within(target!, friend, radius),
          );
    return Math.min(CAST_WORTH, sumBy(covered, ({ profile }) => valueOf(profile)) / 30);
  },
  forget: (view, { caster, target }) => hostility(caster, target!) * turnOf(view, target!),
  warp(view, { caster, at }) {
    const errand = errandFor(view, caster, Math.max(INCH, caster.profile.move));
    const scoring =
      errand && errand.slack < 1 ? Number(errand.scores(at!)) - Number(errand.scores(caster)) : 0;
    const safer = Math.min(0.3, (dangerAt(view, caster, caster) - dangerAt(view, caster, at!)) / 60);
    const alone = view.units[caster.unit]!.members.length === 1;
    return valueOf(caster.profile) * (scoring + (alone || caster.hp < caster.profile.hp ? safer : 0));
  },
  intrusion: (view, { caster }) =>
    view.turn === view.muster.setup.turns || intruder(view) === caster.side
      ? 0
      : dangerAt(view, caster, caster) > 0
        ? 1.2
        : 0.3,
  summon: (_view, { power: { summons } }) =>
    (valueOf(summons!.profile) * summons!.creatures.count * (summons!.creatures.sides + 1)) / 2,
  control: (_view, { target }) => 2 * valueOf(target!.profile),
  armageddon: (view, { caster, power }) =>
    sumBy(psychicsOn(view), (psychic) =>
      isImmune(view, caster, psychic)
        ? 0
        : hostility(caster, psychic) * lossOf(view, psychic, armageddonDamage(power, psychic)),
    ),
};

export const worthOf = (view: State, cast: Cast): number => {
  const casting = castingOf(view, cast);
  return WORTH[casting.power.mechanism](view, casting);
};
