// Each decision as a person meets it.

import type { Actor, Option, Prompt } from '../../../engine/prompt';
import { isAwake } from '../abilities/mandroid';
import { negateOf } from '../abilities/powers/casting';
import { inReserve } from '../mechanics/deployment';
import { farthest } from '../mechanics/movement';
import { check } from '../phases/check';
import { hasBlow, hasPatient, hasShot } from '../phases/fighting';
import { readyUnits } from '../phases/machine';
import { mustDash } from '../phases/movement';
import { hasCast } from '../phases/special';
import type { Command, Decision } from '../state/commands';
import { isPinned } from '../state/effect';
import { isAfoot, NONE, type Model, type State, type Unit } from '../state/state';
import { aimings } from './aiming';
import { answers, askToAnswer } from './answers';
import { deploying } from './deploying';
import { drivingOptions } from './driving';
import { whyIdle } from './idle';
import { askToDash, dashing, detonating } from './mandroids';
import { mending } from './mending';
import { moving } from './moving';
import { declining } from './options';
import { castings } from './powers';
import { routinesFor } from './routines';
import { askToLeap, grabbing, leaping } from './vehicles';

function actorOf(view: State, kind: Decision['kind'], unit: Unit): Actor<Command> {
  const actor = (models: readonly Model[], ...options: Option<Command>[]) => ({
    group: unit.id,
    name: unit.name,
    tokens: models.map(({ id }) => id),
    options,
  });
  const hold = (label: string, detail: string) =>
    declining(label, `${unit.name} ${detail}.`, { type: 'hold', unit: unit.id });
  const more = view.active === unit.id ? ' more' : '';
  if (kind === 'deploy')
    return actor(inReserve(unit), deploying(view, unit) ?? hold('Leave out', 'has no room to deploy'));
  if (kind === 'grab') return actor(unit.members, grabbing(view, unit.members[0]!));
  if (kind === 'move') {
    if (mustDash(view, unit)) return actor(unit.members, dashing(view, unit.members[0]!));
    const moves = unit.members.some((model) => model.profile.move > 0 && !isPinned(model))
      ? [moving(view, unit)]
      : [];
    const driving = isAfoot(unit.members[0]!) ? [] : drivingOptions(view, unit.members[0]!, moves[0]);
    return actor(unit.members, ...moves, ...driving, hold('Stand still', 'does not move this turn'));
  }
  if (kind === 'cast') {
    const psychics = unit.members.filter((model) => hasCast(view, model));
    const powers = psychics.flatMap((psychic) => castings(view, psychic, psychics.length > 1));
    return actor(
      psychics,
      ...powers,
      hold(
        'Hold back',
        psychics.some((psychic) => negateOf(view, psychic))
          ? 'casts nothing now, and so can still negate an enemy’s power'
          : 'casts nothing this turn',
      ),
    );
  }
  const able = unit.members.filter((model) =>
    kind === 'fire' ? hasShot(view, model) : hasBlow(view, model),
  );
  if (kind === 'fire')
    return actor(able, ...aimings(view, unit, able), hold('Hold fire', `fires no${more} shots this turn`));
  const menders = unit.members.filter((model) => hasPatient(view, model));
  return actor(
    [...new Set([...able, ...menders])],
    ...aimings(view, unit, able),
    ...menders.map((mender) => mending(view, mender)),
    hold('Hold back', `strikes no${more} blows this turn`),
  );
}

function askOf(view: State, { kind, unit }: Decision, ready: readonly Unit[]): string {
  const { name, hides } = view.units[unit]!;
  const again = view.active !== NONE;
  const some = (passes: (model: Model) => boolean) => ready.some(({ members }) => members.some(passes));
  switch (kind) {
    case 'deploy':
      return hides
        ? 'Hide a ManDroid anywhere out of the enemy’s reach.'
        : 'Place a unit in your deployment zone.';
    case 'move':
      if (ready.every((one) => mustDash(view, one))) return askToDash(name);
      return some((model) => farthest(view, model) > model.profile.move)
        ? 'Drag a unit to move it, or drag farther to run.'
        : 'Drag a unit to move it.';
    case 'cast':
      return 'Pick a power for the selected psychic, or hold back.';
    case 'leap':
      return askToLeap(view);
    case 'grab':
      return `${name} has stopped within reach: pick an enemy to grab.`;
    case 'answer':
      return askToAnswer(view);
    case 'fire':
      return again
        ? `${name} has shots left: pick another target.`
        : 'Pick a target for the selected unit, or select another.';
    case 'strike':
      return again
        ? `${name} has not finished: pick another target.`
        : `Pick the model that the selected unit strikes${some((model) => hasPatient(view, model)) ? ', heals or repairs' : ''}.`;
    case 'detonate':
      return `${name} has a victim in reach. Detonate now?`;
  }
}

const PASSES: Readonly<Record<Decision['kind'], readonly [label: string, detail: string]>> = {
  deploy: ['', ''],
  move: ['End movement', 'Your other units stand still this turn.'],
  fire: ['End fire', 'Your units fire no more this turn.'],
  strike: ['End close combat', 'Your units strike no more this turn.'],
  cast: ['End powers', 'Your psychics cast no more this turn; any who can negate may still do so.'],
  leap: ['Stand firm', 'It takes the collision, and keeps its attack if it lives.'],
  grab: ['Do not grab', 'The crew keeps its attack for something else.'],
  answer: ['Let it be', 'Your psychics keep their casts.'],
  detonate: ['Wait', 'You will be asked again after the next unit acts.'],
};

export function promptFor(view: State, decision: Decision): Prompt<Command> {
  const { kind, side } = decision;
  const interrupted = kind === 'detonate' || kind === 'leap' || kind === 'answer';
  const ready = interrupted ? [] : kind === 'grab' ? [view.units[decision.unit]!] : readyUnits(view, side);
  const buttons = [
    ...(kind === 'leap' ? [leaping(view)] : kind === 'answer' ? answers(view, side) : []),
    ...view.forces[side].filter(isAwake).map((droid) => detonating(view, droid)),
    declining(...PASSES[kind], { type: 'pass' }),
  ];
  return {
    side,
    ask: askOf(view, decision, ready),
    whyIdle: (token) => whyIdle(view, decision, view.models[token]!),
    actors: ready.map((unit) => actorOf(view, kind, unit)),
    buttons: buttons.filter(({ command }) => !check(view, command)),
    routines: routinesFor(view, decision),
    secret: kind === 'deploy' && ready.some(({ hides }) => hides),
  };
}
