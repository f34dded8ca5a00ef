// Each decision as a person meets it.

import type { Actor, Button, Option, Prompt } from '../../../engine/prompt';
import { isAwake } from '../abilities/mandroid';
import { inReserve } from '../mechanics/deployment';
import { check } from '../phases/check';
import { hasBlow, hasShot } from '../phases/fighting';
import { readyUnits } from '../phases/machine';
import { mustDash } from '../phases/movement';
import type { Command, Decision } from '../state/commands';
import { NONE, type Model, type State, type Unit } from '../state/state';
import { aimings } from './aiming';
import { dashing, detonating } from './mandroids';
import { deploying, moving } from './placing';

const button = (label: string, detail: string, command: Command): Button<Command> => ({
  wants: 'nothing',
  label,
  detail,
  areas: [],
  caught: [],
  command,
});

function actorOf(view: State, kind: Decision['kind'], unit: Unit): Actor<Command> {
  const actor = (models: readonly Model[], ...options: Option<Command>[]) => ({
    group: unit.id,
    name: unit.name,
    tokens: models.map(({ id }) => id),
    options,
  });
  const hold = (label: string, detail: string) =>
    button(label, `${unit.name} ${detail}.`, { type: 'hold', unit: unit.id });
  const more = view.active === unit.id ? ' more' : '';
  if (kind === 'deploy')
    return actor(inReserve(unit), deploying(view, unit) ?? hold('Leave out', 'has no room to deploy'));
  if (kind === 'move') {
    if (mustDash(view, unit)) return actor(unit.members, dashing(view, unit.members[0]!));
    return actor(unit.members, moving(view, unit), hold('Stand still', 'does not move this turn'));
  }
  const able = unit.members.filter((model) =>
    kind === 'fire' ? hasShot(view, model) : hasBlow(view, model),
  );
  const rest =
    kind === 'fire'
      ? hold('Hold fire', `fires no${more} shots this turn`)
      : hold('Hold back', `strikes no${more} blows this turn`);
  return actor(able, ...aimings(view, unit, able), rest);
}

function askOf(view: State, { kind, unit }: Decision, ready: readonly Unit[]): string {
  const { name, hides } = view.units[unit]!;
  const again = view.active !== NONE;
  switch (kind) {
    case 'deploy':
      return hides
        ? 'Hide a ManDroid anywhere out of the enemy’s reach.'
        : 'Place a unit in your deployment zone.';
    case 'move':
      return ready.every((one) => mustDash(view, one))
        ? `${name} is awake: pick the enemy it dashes at.`
        : 'Drag a unit to move it, or drag farther to run.';
    case 'fire':
      return again ? `${name} has shots left: pick another target.` : 'Pick a unit, then its target.';
    case 'strike':
      return again
        ? `${name} has blows left: pick a target.`
        : 'Pick a unit in contact, then the enemy it strikes.';
    case 'detonate':
      return `${name} has a victim in reach. Detonate now?`;
  }
}

const PASSES: Readonly<Record<Decision['kind'], readonly [label: string, detail: string]>> = {
  deploy: ['', ''],
  move: ['End movement', 'Your other units stand still this turn.'],
  fire: ['End fire', 'Your units fire no more this turn.'],
  strike: ['End close combat', 'Your units strike no more this turn.'],
  detonate: ['Wait', 'You will be asked again after the next unit acts.'],
};

export function promptFor(view: State, decision: Decision): Prompt<Command> {
  const { kind, side } = decision;
  const ready = kind === 'detonate' ? [] : readyUnits(view, side);
  const buttons = [
    ...view.forces[side].filter(isAwake).map((droid) => detonating(view, droid)),
    button(...PASSES[kind], { type: 'pass' }),
  ];
  return {
    side,
    ask: askOf(view, decision, ready),
    actors: ready.map((unit) => actorOf(view, kind, unit)),
    buttons: buttons.filter(({ command }) => !check(view, command)),
  };
}
