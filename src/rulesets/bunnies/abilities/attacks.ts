// Each blow as an action.

import { formatChance } from '../../../core/odds';
import { TOUCH } from '../../../encounter/play/footwork';
import type { Action } from '../../../encounter/play/rules';
import { has, isDown, lifeOf, NONE } from '../../../encounter/play/state';
import type { Modifier } from '../../../table/events';
import type { Blow, BlowKind } from '../army/blows';
import { chanceOf, criticalChance } from '../army/odds';
import { stoneRange } from '../army/tables';
import { AMMUNITION, extraOf, hitOf, isHalved, strike, toHit } from '../mechanics/attack';
import { amountOf, isGrappled, YARD } from '../mechanics/condition';
import { explainDamage, injuryExpected } from '../mechanics/damage';
import {
  canDodge,
  defenceOf,
  dodgeChance,
  isMissile,
  mayRetreat,
  mayTumble,
  PLAIN,
} from '../mechanics/defence';
import { wantsOut } from '../mechanics/exits';
import { formatNeed } from '../mechanics/rolls';
import { generalOf, type Animal, type Stance, type State } from '../state/state';

const DETAILS: Readonly<Record<BlowKind, string>> = {
  bite: 'Its usual attack.',
  hold: 'Neither can then move or retreat.',
  claw: 'A swipe of the forepaws.',
  vitals: 'Harder to land, but the injury is tripled.',
  nose: 'Hard to land, but it cuts an animal too large for claws to pierce.',
  kick: 'Hard, and a miss may put it on the ground.',
  rip: 'Rakes with the hind feet in a hold, against half Dodge.',
  cuff: 'A rebuke, which seldom hurts.',
  stone: 'Range and size count fourfold.',
  shot: 'The noise may frighten every rabbit.',
};

/** Why it can make no attack at all on this target. */
export function attackFault(actor: Animal, target: Animal, isThrown = false): string | null {
  const { spares, species } = actor.sheet;
  if (spares === 'all') return 'This Empath can attack nothing.';
  if (spares === 'rabbits' && !target.sheet.species) return 'An Empath cannot attack a rabbit.';
  if (has(actor, 'pinned')) return 'One who is pinned can only try to break free.';
  if (!isThrown && has(target, 'flying') && species?.travel !== 'flies')
    return 'It is out of reach in the air.';
  if (isGrappled(actor) && actor.holds !== target.id && target.holds !== actor.id)
    return 'In a hold, it can only fight the one it is locked with.';
  return null;
}

export function blowFault(actor: Animal, target: Animal, { kind }: Blow): string | null {
  const { size } = target.sheet;
  switch (kind) {
    case 'bite':
    case 'claw':
    case 'cuff':
      break;
    case 'rip':
      if (!(actor.holds === target.id && actor.settled) && !(target.holds === actor.id && target.settled))
        return 'A rip needs a hold that has lasted to the holder’s next turn.';
      break;
    case 'hold':
      if (actor.holds !== NONE) return 'It already has a hold.';
      break;
    case 'vitals':
      if (size !== 'smaller') return 'Claws reach the vitals only of something smaller than a medium dog.';
      break;
    case 'nose':
      if (size !== 'larger') return 'Only something larger than a medium dog is worth clawing on the nose.';
      break;
    case 'kick':
      if (isGrappled(actor) || isDown(actor)) return 'A kick needs it to be on its feet and free.';
      break;
    case 'stone':
    case 'shot':
      if (amountOf(actor, AMMUNITION[kind]) === 0) return 'It has none left.';
      if (isGrappled(actor) || actor.stance)
        return 'It cannot take aim in a hold, or while attacking all-out.';
  }
  return attackFault(actor, target, isMissile(kind));
}

const RETREATING = { retreats: true };

/** The injury to expect, against a target that retreats if it may. */
export function blowWorth(state: State, actor: Animal, target: Animal, blow: Blow, stance: Stance): number {
  if (has(target, 'unconscious')) return 0;
  const { kind } = blow;
  const skill = toHit(state, actor, target, blow, stance);
  const [hits, critical] = [chanceOf(skill), criticalChance(skill)];
  const dodges = dodgeChance(state, target, kind, mayRetreat(target, kind) ? RETREATING : PLAIN);
  const injury = injuryExpected(
    state,
    actor.sheet,
    blow,
    target.sheet,
    extraOf(state, blow, stance),
    isHalved(state, actor, target),
  );
  const worth = (critical + (hits - critical) * (1 - dodges)) * injury;
  // A fall costs a turn or two.
  return kind === 'kick' ? worth * (1 - (1 - hits) * (1 - chanceOf(actor.sheet.balance.value))) : worth;
}

/** A hold stops a runner and opens a rip, but gives up the retreat, which is too dear against something stronger. */
function holdFactor(state: State, actor: Animal, target: Animal): number {
  if (target.sheet.st > actor.sheet.st + 4) return 0.8;
  return wantsOut(state, target) || !actor.sheet.species ? 1.4 : 1.05;
}

function explain(state: State, actor: Animal, target: Animal, blow: Blow): string[] {
  const [attack, defence]: [Modifier[], Modifier[]] = [[], []];
  const skill = toHit(state, actor, target, blow, actor.stance, attack);
  defenceOf(state, target, blow.kind, PLAIN, defence);
  const extras = [mayRetreat(target, blow.kind) && 'retreat', mayTumble(target) && 'tumble'].filter(Boolean);
  const saved = canDodge(target) ? 'dodges' : 'cannot dodge, and is saved only';
  return [
    `Hits on ${formatNeed(attack)}; ${formatChance(criticalChance(skill))} critical, with no dodge`,
    defence.length === 0
      ? `${target.name} has no defence`
      : `${target.name} ${saved} on ${formatNeed(defence)}${extras.length > 0 ? `, and may ${extras.join(' or ')}` : ''}`,
    ...explainDamage(state, target.sheet, hitOf(state, actor, target, blow)),
  ];
}

function reachOf(state: State, { sheet }: Animal, { kind }: Blow): number {
  if (kind === 'stone') return stoneRange(sheet.st) * YARD;
  return kind === 'shot' ? generalOf(state).gunRange.value * YARD : TOUCH;
}

export const attackWith = (blow: Blow): Action<State> => ({
  id: blow.kind,
  label: blow.name,
  detail: DETAILS[blow.kind],
  aims: 'enemy',
  reach: (state, actor) => reachOf(state, actor, blow),
  fault: (_, actor, target) => blowFault(actor, target, blow),
  chance: (state, actor, target) => chanceOf(toHit(state, actor, target, blow, actor.stance)),
  explain: (state, actor, target) => explain(state, actor, target, blow),
  worth(state, actor, target) {
    const worth = blowWorth(state, actor, target, blow, actor.stance);
    // The wounded are nearer to falling.
    const focus = 1.5 - Math.max(0, lifeOf(target)) / target.sheet.hp / 2;
    return worth * focus * (blow.kind === 'hold' ? holdFactor(state, actor, target) : 1);
  },
  perform: (state, env, actor, target) => strike(state, env, actor, target, blow),
});
