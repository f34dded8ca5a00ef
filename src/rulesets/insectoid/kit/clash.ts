// The exact odds of one round of attacks, from making each by the real rules with every fall of the dice.

import type { Dice } from '../../../core/dice';
import { INCH } from '../../../core/inches';
import { enumerate } from '../../../core/odds';
import { sumBy } from '../../../core/sums';
import { BadClash, type Clash, type ClashOdds } from '../../../engine/army-kit';
import { LARGEST_TABLE } from '../../../files/bounds';
import { pieceId } from '../../../table/terrain';
import type { Army } from '../army/army';
import { countsOf, headcount } from '../army/census';
import { describeProblem } from '../army/problem';
import { unplayableParts } from '../army/unplayable';
import { appraise } from '../bots/appraisal';
import { strike, strikerFault } from '../mechanics/close-combat';
import { canHarm, isEngaged } from '../mechanics/contact';
import { setDown } from '../mechanics/roster';
import { shoot, shooterFault, shotFault } from '../mechanics/shooting';
import { aftermath } from '../phases/aftermath';
import { cloneState } from '../state/clone';
import { newState } from '../state/new-state';
import { musterOf } from '../state/muster';
import type { Setup } from '../state/setup';
import { isAirborne, type Model, type State } from '../state/state';
import type { Weapon } from '../state/weapon';

const EDGE = LARGEST_TABLE * INCH;

/** How far from the table's edge the targets stand: room for the largest base. */
const ROW = 6 * INCH;

/** Between the targets' bases, as a squad usually stands. */
const SPACING = INCH / 2;

/** Beyond this many different positions the sum would take too long. */
const MOST_POSITIONS = 5000;

/** Each fall of the dice costs a copy of every model, and as much again as copying this many. */
const WORK_PER_FALL = 20;

/** About two seconds' worth. */
const MOST_WORK = 15_000_000;

/** More models than this could not stand in a row on the table, nor be summed over in good time. */
const MOST_MODELS = 60;

const firstTarget = ({ models }: State): Model => models.find(({ side }) => side === 1)!;

/** The targets stand in a row, in rubble if they have cover. Every attacker is at the given range from the first. */
function layOut(setup: Setup, attackers: Army, targets: Army, { range, cover }: Clash): State {
  const all = { x: 0, y: 0, width: EDGE, depth: EDGE };
  const rubble = {
    ...all,
    id: pieceId(0),
    kind: 'rubble',
    name: 'Rubble',
    owner: null,
    height: 0,
    sp: 0,
  } as const;
  const sides = [attackers, targets].map((army) => ({ army, zone: all })) as Setup['sides'];
  const state = newState(
    musterOf({ ...setup, width: EDGE, depth: EDGE, terrain: cover ? [rubble] : [], objective: null, sides }),
  );
  const first = firstTarget(state);
  let x = 0;
  for (const model of state.models) {
    const y = ROW + first.radius + model.radius + (range ?? 0);
    if (model.side === 0) setDown(state, model, { x: first.radius, y });
    else setDown(state, model, { x: x + model.radius, y: ROW });
    if (model.side === 1) x += 2 * model.radius + SPACING;
  }
  return state;
}

/** Its best weapon for this target, if it has an attack left. Each target counts as standing where the first does. */
function weaponFor(state: State, attacker: Model, target: Model, { range }: Clash): Weapon | undefined {
  const { guns, handWeapons } = appraise(state.muster)[attacker.profile.index]!;
  const first = firstTarget(state);
  const open =
    range === null
      ? handWeapons.filter(
          ({ weapon }) => !strikerFault(attacker) && canHarm(weapon, target) && !isAirborne(target),
        )
      : guns.filter(({ weapon }) => !shooterFault(attacker) && !shotFault(state, attacker, weapon, first));
  const worth = (arms: (typeof open)[number]) => arms.inOpen * arms.hitWorth(target.profile, target.hp);
  return open.sort((a, b) => worth(b) - worth(a))[0]?.weapon;
}

function makeAttack(state: State, id: number, clash: Clash, dice: Dice): State {
  const [target] = state.forces[1];
  const attacker = state.models[id]!;
  const weapon =
    target && attacker.status === 'standing' ? weaponFor(state, attacker, target, clash) : undefined;
  if (!weapon) return state;
  const after = cloneState(state);
  const env = { dice, log: undefined };
  (clash.range === null ? strike : shoot)(after, env, after.models[id]!, weapon, after.forces[1][0]!);
  aftermath(after, env);
  return after;
}

type Spread = Map<string, { state: State; chance: number }>;

const tooMany = () =>
  new BadClash('There are too many ways for this to go. Try fewer models, or fewer dice and attacks.');

const healthOf = (models: readonly Model[]): string => models.map(({ hp }) => hp).join();

/** Positions that differ only in what earlier attackers have used up are one position. */
class Reckoning {
  private work = 0;
  /** What a lone attack makes of a position, which is the same for all attackers who are alike. */
  private readonly known = new Map<string, Spread>();

  constructor(private readonly clash: Clash) {}

  afterAttack(spread: Spread, id: number, isLone: boolean): Spread {
    const next: Spread = new Map();
    for (const { state, chance } of spread.values()) {
      for (const [key, after] of isLone ? this.recalled(state, id) : this.outcomes(state, id))
        next.set(key, { state: after.state, chance: chance * after.chance + (next.get(key)?.chance ?? 0) });
      if (next.size > MOST_POSITIONS) throw tooMany();
    }
    return next;
  }

  private recalled(state: State, id: number): Spread {
    const { profile, hp } = state.models[id]!;
    const key = `${profile.index} ${hp} ${healthOf(state.models)}`;
    const known = this.known.get(key);
    if (known) return known;
    const outcomes = this.outcomes(state, id);
    const own = healthOf(state.forces[0]);
    // Harm to the attackers may be to this one in particular.
    if ([...outcomes.values()].every((after) => healthOf(after.state.forces[0]) === own))
      this.known.set(key, outcomes);
    return outcomes;
  }

  private outcomes(state: State, id: number): Spread {
    const outcomes: Spread = new Map();
    enumerate(
      (dice) => makeAttack(state, id, this.clash, dice),
      (after, share) => {
        if ((this.work += state.models.length + WORK_PER_FALL) > MOST_WORK || outcomes.size > MOST_POSITIONS)
          throw tooMany();
        const { spent, used, nerve } = after.models[id]!;
        const key = `${healthOf(after.models)} ${spent} ${used} ${nerve}`;
        outcomes.set(key, { state: after, chance: share + (outcomes.get(key)?.chance ?? 0) });
      },
    );
    return outcomes;
  }
}

function describeArms(state: State, attacker: Model, clash: Clash): string {
  const weapon = weaponFor(state, attacker, firstTarget(state), clash);
  const engaged = clash.range !== null && isEngaged(state, attacker);
  const none = engaged ? 'engaged and with no pistol' : 'with no weapon that can reach';
  return `${attacker.profile.name}, ${weapon?.name ?? none}`;
}

export function oddsOf(setup: Setup, attackers: Army, targets: Army, clash: Clash): ClashOdds {
  for (const army of [attackers, targets]) {
    const [fault] = unplayableParts(army, setup.catalogue);
    if (fault) throw new BadClash(describeProblem(fault, army, setup.catalogue));
    if (headcount(army) > MOST_MODELS || headcount(army) === 0)
      throw new BadClash(`Give from 1 to ${MOST_MODELS} models a side.`);
  }
  const start = layOut(setup, attackers, targets, clash);
  const victims = start.forces[1];
  let spread: Spread = new Map([['', { state: start, chance: 1 }]]);
  const reckoning = new Reckoning(clash);
  for (const attacker of start.forces[0]) {
    const { shots, attacks } = attacker.profile;
    const count = clash.range === null ? attacks : shots;
    for (let left = count; left > 0; left--) spread = reckoning.afterAttack(spread, attacker.id, count === 1);
  }
  const damage = new Array<number>(1 + sumBy(victims, ({ hp }) => hp)).fill(0);
  const kills = new Array<number>(1 + victims.length).fill(0);
  for (const { state, chance } of spread.values()) {
    damage[sumBy(victims, ({ id, hp }) => hp - state.models[id]!.hp)]! += chance;
    kills[victims.length - state.forces[1].length]! += chance;
  }
  const trimmed = (chances: number[]) => chances.slice(0, chances.findLastIndex((chance) => chance > 0) + 1);
  return {
    damage: trimmed(damage),
    kills: trimmed(kills),
    lines: countsOf(start.forces[0].map((attacker) => describeArms(start, attacker, clash))).map(
      ([line, count]) => `${count} × ${line}`,
    ),
  };
}
