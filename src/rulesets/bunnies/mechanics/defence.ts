// Dodging a blow that is on target.

import { bearing, TURNS } from '../../../core/compass';
import { distance, type Point } from '../../../core/geometry';
import { logNote, setBadge } from '../../../encounter/play/changes';
import { pathFault, travel } from '../../../encounter/play/footwork';
import type { Gait } from '../../../encounter/play/rules';
import { has, isDown, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import type { BlowKind } from '../army/blows';
import { chanceOf } from '../army/odds';
import { dodgeFor } from '../army/sheet';
import { generalOf, type Animal, type Hit, type State } from '../state/state';
import { isDazed, isGrappled, letGo, YARD } from './condition';
import { land } from './damage';
import { add, test } from './rolls';

export interface Defence {
  readonly retreats?: boolean;
  readonly tumbles?: boolean;
  readonly letsGo?: boolean;
}

export const PLAIN: Defence = {};

export const isMissile = (kind: BlowKind): boolean => kind === 'stone' || kind === 'shot';

export const canDodge = (animal: Animal): boolean =>
  animal.stance === null && !has(animal, 'unconscious') && !has(animal, 'pinned');

/** What it must roll, before any tumble. With no active defence it has only its PD, and at 0 no roll. */
export function defenceOf(
  state: State,
  animal: Animal,
  kind: BlowKind,
  defence: Defence,
  parts?: Modifier[],
): number {
  const { sheet } = animal;
  if (!canDodge(animal)) return add(parts, 'PD', sheet.pd);
  const general = generalOf(state);
  let dodge = add(parts, 'Dodge', dodgeFor(sheet, has(animal, 'laden')));
  if (has(animal, 'reeling')) dodge += add(parts, 'reeling', -Math.floor(dodge / 2));
  if (kind === 'rip' && !defence.letsGo) dodge += add(parts, 'halved by a rip', -Math.ceil(dodge / 2));
  dodge += add(parts, 'PD', sheet.pd);
  if (isDazed(animal))
    dodge += add(parts, has(animal, 'stunned') ? 'stunned' : 'frozen', -general.stunned.value);
  if (isDown(animal)) dodge += add(parts, 'down', -general.downDodge.value);
  if (has(animal, 'warned')) dodge += add(parts, 'warned', general.warning.value);
  if (defence.retreats) dodge += add(parts, 'retreat', general.retreat.value);
  return dodge;
}

export function dodgeChance(state: State, animal: Animal, kind: BlowKind, defence: Defence): number {
  const need = defenceOf(state, animal, kind, defence);
  if (!canDodge(animal) && need === 0) return 0;
  if (!defence.tumbles) return chanceOf(need);
  const [neat, swing] = [chanceOf(animal.sheet.acrobatics), generalOf(state).acrobatic.value];
  return neat * chanceOf(need + swing) + (1 - neat) * chanceOf(need - swing);
}

const isNimble = (animal: Animal): boolean =>
  canDodge(animal) && !isDazed(animal) && !isGrappled(animal) && !isDown(animal);

export const mayTumble = (animal: Animal): boolean =>
  animal.sheet.acrobatics > 0 && !animal.tumbled && isNimble(animal);

/** Room aside. */
export const mayRetreat = (animal: Animal, kind: BlowKind): boolean =>
  !animal.retreated && !isMissile(kind) && isNimble(animal);

export const mayLetGo = (animal: Animal, { kind, by }: Hit): boolean =>
  kind === 'rip' && animal.holds === by && canDodge(animal);

const RETREATS = {
  land: { id: 'retreat', label: 'Retreat', allowance: 2 * YARD, over: 'land', acts: true },
  water: { id: 'retreat', label: 'Retreat', allowance: 2 * YARD, over: 'water', acts: true },
} satisfies Record<string, Gait>;

const retreatGait = ({ sheet }: Animal): Gait =>
  RETREATS[sheet.species?.travel === 'swims' ? 'water' : 'land'];

/** Straight back, and to either side of that. */
const BACKWARD = TURNS.slice(0, 3);

/** A spot a yard clear of the attacker, who can so follow it with a step. */
export function retreatSpot(state: State, animal: Animal, { by, kind }: Hit): Point | null {
  if (!mayRetreat(animal, kind)) return null;
  const attacker = state.creatures[by]!;
  for (const turn of BACKWARD) {
    const spot = bearing(attacker, animal, attacker.radius + animal.radius + YARD, turn);
    if (distance(animal, spot) <= 1.5 * YARD && !pathFault(state, animal, retreatGait(animal), [spot]))
      return spot;
  }
  return null;
}

function defend(state: State, env: Env, animal: Animal, hit: Hit, defence: Defence): void {
  const parts: Modifier[] = [];
  defenceOf(state, animal, hit.kind, defence, parts);
  const spot = defence.retreats && retreatSpot(state, animal, hit);
  if (defence.letsGo) {
    logNote(env, animal, 'lets-go', state.creatures[hit.by]!.name);
    letGo(state, env, animal);
  }
  if (defence.tumbles) {
    animal.tumbled = true;
    const isNeat = test(env, animal, 'tumble', [{ label: 'Acrobatics', value: animal.sheet.acrobatics }]);
    add(parts, 'acrobatics', (isNeat ? 1 : -1) * generalOf(state).acrobatic.value);
  }
  const isActive = canDodge(animal);
  const isSaved = (isActive || parts.length > 0) && test(env, animal, isActive ? 'dodge' : 'hide', parts);
  if (isActive) setBadge(env, animal, 'warned', false);
  else if (parts.length === 0) logNote(env, animal, 'defenceless');
  if (!isSaved) land(state, env, animal, hit);
  // One who is caught, felled or killed never gets away.
  if (spot && animal.status === 'standing' && isNimble(animal))
    travel(state, env, animal, retreatGait(animal), [spot]);
  if (spot) animal.retreated = true;
}

/** Asks how it will dodge, if it has any choice. */
export function threaten(state: State, env: Env, animal: Animal, hit: Hit): void {
  if (!mayTumble(animal) && !mayLetGo(animal, hit) && !retreatSpot(state, animal, hit))
    return defend(state, env, animal, hit, PLAIN);
  state.hit = hit;
  state.asked = animal.id;
}

export function answer(state: State, env: Env, animal: Animal, defence: Defence): void {
  const hit = state.hit!;
  state.hit = null;
  state.asked = NONE;
  defend(state, env, animal, hit, defence);
}
