// The exact odds of one round of attacks, from making each by the real rules with every fall of the dice.

import type { Dice } from '../../../core/dice';
import { INCH } from '../../../core/inches';
import { enumerate } from '../../../core/odds';
import { BadClash, type PointsKit, type Clash, type ClashOdds } from '../../../engine/army-kit';
import { pieceId } from '../../../table/terrain';
import type { Army, ArmyModel } from '../army/army';
import { headcount } from '../army/census';
import { unplayableParts } from '../army/unplayable';
import { appraise } from '../bots/appraisal';
import { weaponFault } from '../mechanics/attack';
import { strike, strikerFault } from '../mechanics/close-combat';
import { canHarm } from '../mechanics/contact';
import { setDown } from '../mechanics/roster';
import { shoot, shooterFault } from '../mechanics/shooting';
import { aftermath } from '../phases/aftermath';
import { cloneState } from '../state/clone';
import { newState } from '../state/copy';
import { musterOf } from '../state/muster';
import type { Setup } from '../state/setup';
import { isAirborne, type Model, type State } from '../state/state';
import type { Weapon } from '../state/weapon';
import { modelOf, times, vehicleOf, withSquad, withVehicle } from './pieces';

const EDGE = 240 * INCH;

/** Between the targets' bases, as a squad usually stands. */
const SPACING = INCH / 2;

/** Beyond this many different positions the sum would take too long. */
const MOST_POSITIONS = 5000;

/** More models than this could not stand in a row on the table, nor be summed over in good time. */
const MOST_MODELS = 60;

export function improvised({ catalogue }: Setup, lines: Parameters<PointsKit['improvised']>[1]): Army {
  let army: Army = { name: '', faction: 'human', points: null, squads: [], vehicles: [] };
  const models: ArmyModel[] = [];
  for (const { count, wares } of lines) {
    const [first = '', ...rest] = wares;
    const gear = rest.filter((id) => Object.hasOwn(catalogue.gear, id));
    const heroes = rest.filter((id) => Object.hasOwn(catalogue.heroes, id));
    const isUnit = Object.hasOwn(catalogue.units, first);
    if (
      !(isUnit || Object.hasOwn(catalogue.chassis, first)) ||
      gear.length + (isUnit ? heroes.slice(0, 1).length : 0) < rest.length
    ) {
      throw new BadClash('Name a unit or a chassis first, and then its gear, such as drone+pulse-gun.');
    }
    if (isUnit) models.push(...times(count, { ...modelOf(first, gear), hero: heroes[0] ?? null }));
    else army = times(count, vehicleOf(catalogue, army.faction, first, gear)).reduce(withVehicle, army);
  }
  return models.length > 0 ? withSquad(army, models) : army;
}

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
  const first = state.models.find(({ side }) => side === 1)!;
  let x = 0;
  for (const model of state.models) {
    const y = 6 * INCH + first.radius + model.radius + (range ?? 0);
    if (model.side === 0) setDown(state, model, { x: first.radius, y });
    else setDown(state, model, { x: x + model.radius, y: 6 * INCH });
    if (model.side === 1) x += 2 * model.radius + SPACING;
  }
  return state;
}

/** Its best weapon for this target that is in range and yet to be used, if it has an attack left. */
function weaponFor(state: State, attacker: Model, target: Model, { range }: Clash): Weapon | undefined {
  const { guns, handWeapons } = appraise(state.muster)[attacker.profile.index]!;
  const open =
    range === null
      ? handWeapons.filter(
          ({ weapon }) => !strikerFault(attacker) && canHarm(weapon, target) && !isAirborne(target),
        )
      : guns.filter(
          ({ weapon }) => !shooterFault(attacker) && !weaponFault(attacker, weapon) && weapon.range >= range,
        );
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

/** Positions that differ only in what earlier attackers have used up are one position. */
function afterAttack(spread: Spread, id: number, clash: Clash): Spread {
  const next: Spread = new Map();
  for (const { state, chance } of spread.values()) {
    enumerate(
      (dice) => makeAttack(state, id, clash, dice),
      (after, share) => {
        const { spent, used, nerve } = after.models[id]!;
        const key = `${after.models.map(({ hp }) => hp).join()} ${spent} ${used} ${nerve}`;
        next.set(key, { state: after, chance: chance * share + (next.get(key)?.chance ?? 0) });
      },
    );
    if (next.size > MOST_POSITIONS)
      throw new BadClash('There are too many ways for this to go. Try fewer models.');
  }
  return next;
}

export function oddsOf(setup: Setup, attackers: Army, targets: Army, clash: Clash): ClashOdds {
  for (const army of [attackers, targets]) {
    const [fault] = unplayableParts(army, setup.catalogue);
    if (fault) throw new BadClash(fault.text);
    if (headcount(army) > MOST_MODELS || headcount(army) === 0)
      throw new BadClash(`Give from 1 to ${MOST_MODELS} models a side.`);
  }
  const start = layOut(setup, attackers, targets, clash);
  const victims = start.forces[1];
  let spread: Spread = new Map([['', { state: start, chance: 1 }]]);
  const said = new Map<string, number>();
  for (const attacker of start.forces[0]) {
    const { name, shots, attacks } = attacker.profile;
    const weapon = weaponFor(start, attacker, victims[0]!, clash);
    const line = weapon ? `${name}, ${weapon.name}` : `${name}, with no weapon that can reach`;
    said.set(line, (said.get(line) ?? 0) + 1);
    for (let left = clash.range === null ? attacks : shots; left > 0; left--)
      spread = afterAttack(spread, attacker.id, clash);
  }
  const damage = new Array<number>(1 + victims.reduce((sum, { hp }) => sum + hp, 0)).fill(0);
  const kills = new Array<number>(1 + victims.length).fill(0);
  for (const { state, chance } of spread.values()) {
    damage[victims.reduce((sum, { id, hp }) => sum + hp - state.models[id]!.hp, 0)]! += chance;
    kills[victims.length - state.forces[1].length]! += chance;
  }
  const trimmed = (chances: number[]) => chances.slice(0, chances.findLastIndex((chance) => chance > 0) + 1);
  return {
    damage: trimmed(damage),
    kills: trimmed(kills),
    lines: [...said].map(([line, count]) => `${count} × ${line}`),
  };
}
