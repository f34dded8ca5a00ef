import { isAwake } from '../abilities/mandroid';
import { casterFault } from '../abilities/powers/casting';
import { strikerFault } from '../mechanics/close-combat';
import { isEngaged } from '../mechanics/contact';
import { shooterFault } from '../mechanics/shooting';
import { blame, refuseModel } from '../phases/refusals';
import type { Decision } from '../state/commands';
import { isPinned } from '../state/effect';
import { NONE, type Model, type State } from '../state/state';

/** Why a model of the deciding side has nothing to do just now. */
export function whyIdle(view: State, { kind }: Decision, model: Model): string {
  const unit = view.units[model.unit]!;
  const say = (what: string) => blame(model, what).reason;
  const fault = (found: Parameters<typeof refuseModel>[1] | null) =>
    found && refuseModel(model, found).reason;
  if (kind === 'detonate' || kind === 'leap' || kind === 'grab' || kind === 'answer')
    return 'The question beside the table must be answered first.';
  if (kind === 'deploy') return say('is already deployed');
  if (unit.hides && !isAwake(model)) return say('lies still until an enemy comes near');
  if (unit.done) return `${unit.name} has already acted in this phase.`;
  if (view.active !== NONE && view.active !== unit.id)
    return `${view.units[view.active]!.name} must finish first.`;
  switch (kind) {
    case 'move':
      return fault(isPinned(model) ? 'pinned' : model.done ? 'has-acted' : null) ?? say('cannot move');
    case 'cast':
      return fault(casterFault(model)) ?? say('has no power that it can use just now');
    case 'fire':
      return (
        fault(shooterFault(model) ?? (isEngaged(view, model) ? 'engaged' : null)) ??
        say('has no enemy in range and in sight')
      );
    case 'strike':
      return fault(strikerFault(model)) ?? say('is in contact with no enemy');
  }
}
