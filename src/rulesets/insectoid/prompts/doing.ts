// A command in plain words, such as "firing at Drone 2 (Blaster)".

import { SeededDice } from '../../../core/dice';
import { castInHand } from '../abilities/powers/casting';
import { leapInHand } from '../abilities/vehicles/drive';
import { candidatesFor, type Candidate } from '../bots/candidates';
import { purposeOf } from '../bots/orders';
import { quick } from '../bots/quick';
import { unitOf } from '../bots/tactical';
import { weaponsFor } from '../phases/fighting';
import type { Command, Decision, Move } from '../state/commands';
import { isAfoot, type State, type Unit } from '../state/state';

const nameOf = (view: State, id: number): string => (view.models[id] ?? view.ground.piece(id))!.name;

const DECLINING: Partial<Record<Decision['kind'], string>> = {
  detonate: 'waiting',
  answer: 'not negating',
  leap: 'standing firm',
  grab: 'keeping the pincers open',
  cast: 'keeping the cast back',
  fire: 'holding fire',
  strike: 'holding back',
};

export function doingOf(view: State, { kind }: Decision, { command, doing }: Candidate): string {
  if (command.type === 'move' && command.passes?.[0]) {
    const [{ with: sort, target }] = command.passes;
    return `${sort === 'bomb' ? 'bombing' : 'grazing'} ${nameOf(view, target)}`;
  }
  switch (command.type) {
    case 'shoot':
    case 'strike': {
      const { name } = weaponsFor(view.models[command.model]!, command.type)[command.weapon]!;
      return `${command.type === 'shoot' ? 'firing at' : 'striking'} ${nameOf(view, command.target)} (${name})`;
    }
    case 'cast':
      return `casting ${view.muster.powers.get(command.power)!.name}${command.target === undefined ? '' : ` on ${nameOf(view, command.target)}`}`;
    case 'dash':
      return `dashing at ${nameOf(view, command.target)}`;
    case 'grab':
      return `grabbing ${nameOf(view, command.target)}`;
    case 'mend':
      return `mending ${nameOf(view, command.target)}`;
    case 'answer':
      return `negating ${view.muster.powers.get(castInHand(view).cast.power)!.name}`;
    case 'ram':
      return 'ramming';
    case 'leap':
      return 'leaping clear';
    case 'detonate':
      return 'detonating';
    case 'deploy':
      return (
        doing ??
        (view.units[command.unit]!.hides
          ? 'hiding where the enemy is likely to pass'
          : 'taking a place in the line')
      );
    case 'move':
      return doing ?? (command.paths.length > 0 ? 'moving' : 'standing fast');
    default:
      return DECLINING[kind] ?? 'standing fast';
  }
}

export const isSame = (a: Command, b: Command): boolean => JSON.stringify(a) === JSON.stringify(b);

/** `quick` has a purpose for its usual move, which a unit that stays put may have met already. */
function aimOfMove(view: State, unit: Unit, { paths }: Move): string {
  const purpose = purposeOf(view, unit);
  return paths.length > 0 || /^(standing|staying|keeping)/.test(purpose) ? purpose : 'standing fast';
}

/** Who acts, and what they are doing. `usual` is what `quick` would do. */
export function sayingOf(
  view: State,
  decision: Decision,
  chosen: Candidate,
  usual: Command,
): [who: string, doing: string] {
  const { command } = chosen;
  const unit = unitOf(view, decision, command);
  const model =
    decision.kind === 'leap' ? leapInHand(view).man.id : 'model' in command ? command.model : null;
  const who = model === null ? unit.name : nameOf(view, model);
  const routine = command.type === 'move' && !command.passes?.length && isSame(command, usual);
  const doing =
    routine && (isAfoot(unit.members[0]!) || !chosen.doing)
      ? aimOfMove(view, unit, command)
      : doingOf(view, decision, command.type === 'deploy' ? { command } : chosen);
  return [who, doing];
}

/** Any command, whoever made it: by the name of the plan that it matches, if there is one. */
export function describe(view: State, decision: Decision, command: Command): { who: string; doing: string } {
  const dice = new SeededDice(0);
  const unit = unitOf(view, decision, command);
  if (command.type === 'deploy') return { who: unit.name, doing: unit.hides ? 'hiding' : 'deploying' };
  const plan = candidatesFor(view, decision, unit, dice).find((each) => isSame(each.command, command));
  const [, doing] = sayingOf(
    view,
    decision,
    plan ?? { command },
    quick.choose(view, decision, dice, unit.id),
  );
  return { who: unit.name, doing };
}
