// The standing orders that can answer each interrupt.

import type { Routine } from '../../../engine/prompt';
import { leapInHand } from '../abilities/vehicles/drive';
import type { Command, Decision } from '../state/commands';
import type { State } from '../state/state';

const pass: Command = { type: 'pass' };

const leftToBot = (what: string): Routine<Command> => ({
  label: `Let the bot decide ${what}`,
  command: null,
});

export function routinesFor(view: State, { kind }: Decision): Routine<Command>[] {
  switch (kind) {
    case 'leap':
      return [
        { label: 'Always leap clear', command: { type: 'leap', model: leapInHand(view).man.id } },
        leftToBot('leaps'),
      ];
    case 'detonate':
      return [
        { label: 'Do not ask to detonate again this phase', command: pass, brief: true },
        leftToBot('detonations'),
      ];
    case 'grab':
      return [leftToBot('grabs')];
    case 'answer':
      return [leftToBot('when to negate')];
    default:
      return [];
  }
}
