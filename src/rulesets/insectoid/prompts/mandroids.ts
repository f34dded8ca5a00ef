// A woken ManDroid's two choices: whom to dash at, and when to go off.

import { formatLength } from '../../../core/inches';
import type { Aiming, Button } from '../../../engine/prompt';
import { dashPaths, inBlastOf, quarryOf } from '../abilities/mandroid';
import { setDown } from '../mechanics/roster';
import { check } from '../phases/check';
import type { Command } from '../state/commands';
import { cloneState } from '../state/clone';
import { type Model, type State } from '../state/state';
import { around } from './areas';
import { refusedAim } from './options';
import { tollOf } from './words';

function blastOf(view: State, droid: Model) {
  const { radius, damage } = droid.profile.charge!;
  const caught = inBlastOf(view, droid);
  return {
    areas: [around('blast', droid, radius)],
    caught: caught.map(({ id }) => id),
    toll: tollOf(caught, droid.side),
    effect: `${damage} damage to everything within ${formatLength(radius)}`,
  };
}

export function detonating(view: State, droid: Model): Button<Command> {
  const { areas, caught, toll, effect } = blastOf(view, droid);
  return {
    wants: 'nothing',
    label: `Detonate ${droid.name}`,
    detail: `${effect}: ${toll}.`,
    areas,
    caught,
    command: { type: 'detonate', model: droid.id },
  };
}

export const askToDash = (name: string): string => `${name} is awake: pick the enemy it dashes at.`;

export function dashing(view: State, droid: Model): Aiming<Command> {
  return {
    wants: 'target',
    label: 'Dash',
    ask: askToDash(droid.name),
    areas: [around('walk', droid, droid.profile.move)],
    prospects: quarryOf(view, droid).map(({ id }) => ({ target: id, chance: null })),
    aim(target) {
      const command: Command = { type: 'dash', model: droid.id, target };
      const refusal = check(view, command);
      if (refusal) return refusedAim(refusal);
      const after = cloneState(view);
      const arrived = after.models[droid.id]!;
      setDown(after, arrived, dashPaths(view, droid, view.models[target]!)[0]?.path.at(-1) ?? droid);
      const { areas, caught, toll, effect } = blastOf(after, arrived);
      const headline = `From there its blast would catch ${toll}`;
      return {
        refusal,
        commands: [command],
        attackers: [droid.id],
        headline,
        lines: [effect],
        areas,
        caught,
      };
    },
  };
}
