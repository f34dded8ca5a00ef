// Choosing a target, with the odds in view.

import { formatChance, meanOf } from '../../../core/odds';
import type { Aim, Aiming } from '../../../engine/prompt';
import type { Refusal } from '../../../engine/ruleset';
import type { Area } from '../../../table/marks';
import { inBlastOf } from '../abilities/mandroid';
import { isModel, modifiersOf, targetOf, type Target } from '../mechanics/attack';
import { damageOf, inBurst, strengthOf } from '../mechanics/damage';
import { listModifiers } from '../mechanics/to-hit';
import { attacksOpenTo, checkAttack, weaponsFor } from '../phases/fighting';
import type { Attack, Command } from '../state/commands';
import { isAfoot, type Model, type State, type Unit } from '../state/state';
import { around } from './areas';
import { followedBy, lifeOf, lossesFrom, lossesFromAll, weigh, type Weighed } from './odds';
import { refusedAim } from './options';
import { damageText, needed } from './words';

/** Each target of these attacks, with the best chance that any of them has of hitting it. */
export function prospectsOf(state: State, attacks: readonly Attack[]): Aiming['prospects'] {
  const best = new Map<number, number>();
  for (const attack of attacks) {
    best.set(attack.target, Math.max(best.get(attack.target) ?? 0, weigh(state, attack).chanceToHit));
  }
  return [...best].map(([target, chance]) => ({ target, chance }));
}

function describe(
  state: State,
  { attacker, weapon, aspect, nerve, chanceToHit }: Weighed,
  count: number,
): string {
  const { rules } = state.muster;
  const steel =
    nerve === null
      ? ''
      : `${needed(rules.hesitation, listModifiers({ bonus: nerve }), ' not to hesitate')}, then `;
  const toHit = aspect.pointBlank
    ? 'point blank, no roll'
    : needed(weapon.toHit, modifiersOf(aspect), ' to hit');
  const damage = damageText(weapon, damageOf(rules, strengthOf(state, attacker), weapon, 1));
  return `${count} × ${weapon.name}: ${steel}${toHit}, ${formatChance(chanceToHit)}; ${damage}`;
}

/** What else an attack on this target could reach: a burst's neighbours, or a ManDroid's blast. */
function spillOf(state: State, volley: readonly Weighed[], target: Target): Pick<Aim, 'areas' | 'caught'> {
  if (!isModel(target)) return { areas: [], caught: [] };
  const { charge } = target.profile;
  const bursts = [...new Set(volley.flatMap(({ weapon }) => weapon.burst ?? []))];
  const caught = [
    ...bursts.flatMap((radius) => inBurst(state, target, radius)),
    ...(charge ? inBlastOf(state, target) : []),
  ];
  return {
    areas: [...bursts, ...(charge ? [charge.radius] : [])].map((radius) => around('blast', target, radius)),
    caught: [...new Set(caught.map(({ id }) => id))],
  };
}

/** All that a model would do to one target in this phase, making the best of the attacks `open` to it. */
export function bestAttacks(
  view: State,
  model: Model,
  target: Target,
  open = attacksOpenTo(view, model, [target]),
): Weighed[] {
  const best = open
    .map((attack) => weigh(view, attack))
    .sort((a, b) => meanOf(lossesFrom(view, b)) - meanOf(lossesFrom(view, a)));
  const { shots, attacks } = model.profile;
  return view.phase === 'fire' || best.length === 0
    ? best.slice(0, shots - model.spent)
    : Array.from({ length: attacks - model.spent }, () => best[0]!);
}

/** The attack of a unit, with any weapon or only the one named. */
export class Volley {
  private readonly type: Attack['type'];

  constructor(
    private readonly view: State,
    private readonly unit: Unit,
    private readonly weapon: string | null,
  ) {
    this.type = view.phase === 'fire' ? 'shoot' : 'strike';
  }

  attacks(model: Model, targets?: readonly Target[]): Attack[] {
    return attacksOpenTo(this.view, model, targets).filter(({ weapon }) => this.allows(model, weapon));
  }

  reach(model: Model): Area[] {
    const ranges = weaponsFor(model, this.type).flatMap(({ range }, index) =>
      this.allows(model, index) ? range : [],
    );
    return this.type === 'shoot' && ranges.length > 0 ? [around('range', model, Math.max(...ranges))] : [];
  }

  aim(id: number, alone?: number): Aim<Command> {
    const { view } = this;
    const models = this.unit.members.filter((model) => alone === undefined || model.id === alone);
    const target = targetOf(view, id);
    const isEnemy = target && !(isModel(target) && target.side === this.unit.side);
    const volleys = (isEnemy ? models : [])
      .map((model) => bestAttacks(view, model, target!, this.attacks(model, [target!])))
      .filter((attacks) => attacks.length > 0);
    if (!target || volleys.length === 0) return refusedAim(this.refusal(models, id));
    const volley = volleys.flat();
    const total = volleys.map((attacks) => lossesFromAll(view, attacks)).reduce(followedBy);
    const kinds = volley.filter((one, index) => volley.findIndex(({ key }) => key() === one.key()) === index);
    const armor = isModel(target) ? target.profile.armor : 0;
    const [ends, gauge] = isModel(target) && isAfoot(target) ? ['Kills', 'HP'] : ['Destroys', 'SP'];
    return {
      refusal: null,
      commands: volley.map(({ attack }) => attack),
      attackers: [...new Set(volley.map(({ attacker }) => attacker.id))],
      headline: `${ends} ${formatChance(total.at(-1)!)}; expect ${meanOf(total).toFixed(1)} of its ${lifeOf(view, target)} ${gauge}`,
      lines: [
        ...kinds.map((one) => describe(view, one, volley.filter(({ key }) => key() === one.key()).length)),
        ...(armor > 0
          ? [`Its armour takes ${armor} off each ${view.muster.rules.armorPerBeam ? 'hit or beam' : 'hit'}`]
          : []),
      ],
      ...spillOf(view, volley, target),
    };
  }

  private allows(model: Model, weapon: number): boolean {
    return this.weapon === null || weaponsFor(model, this.type)[weapon]!.name === this.weapon;
  }

  /** The reason given for a model that could attack something else, since that says most about the target. */
  private refusal(models: readonly Model[], target: number): Refusal {
    const model = models.find((one) => this.attacks(one).length > 0) ?? models[0] ?? this.unit.members[0]!;
    const weapons = weaponsFor(model, this.type);
    const longest = weapons
      .map(({ range }, weapon) => ({ range, weapon }))
      .filter(({ weapon }) => this.allows(model, weapon))
      .sort((a, b) => b.range - a.range)[0];
    const command = { type: this.type, model: model.id, weapon: longest?.weapon ?? weapons.length, target };
    return checkAttack(this.view, model, command) ?? { reason: `That model is not in ${this.unit.name}.` };
  }
}

/** One option for the best weapon of each model; and, where a model has a choice, one for each weapon. */
export function aimings(view: State, unit: Unit, able: readonly Model[]): Aiming<Command>[] {
  const type = view.phase === 'fire' ? 'shoot' : 'strike';
  const names = able.flatMap((model) => {
    const own = new Set(weaponsFor(model, type).map(({ name }) => name));
    return own.size > 1 ? [...own] : [];
  });
  return [null, ...new Set(names)].flatMap((weapon) => {
    const volley = new Volley(view, unit, weapon);
    const prospects = prospectsOf(
      view,
      able.flatMap((model) => volley.attacks(model)),
    );
    const option: Aiming<Command> = {
      wants: 'target',
      label: weapon ? `${weapon} only` : type === 'shoot' ? 'Fire' : 'Strike',
      areas: able.flatMap((model) => volley.reach(model)),
      prospects,
      divisible: true,
      aim: (target, alone) => volley.aim(target, alone),
    };
    return prospects.length > 0 ? [option] : [];
  });
}
