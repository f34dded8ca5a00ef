// The plain shapes that options and aims take.

import type { Aim, Button } from '../../../engine/prompt';
import type { Refusal } from '../../../engine/ruleset';
import { check } from '../phases/check';
import type { Command } from '../state/commands';
import type { State } from '../state/state';

export const button = (label: string, detail: string, command: Command): Button<Command> => ({
  wants: 'nothing',
  label,
  detail,
  areas: [],
  caught: [],
  command,
});

/** The way to do nothing. */
export const declining = (label: string, detail: string, command: Command): Button<Command> => ({
  ...button(label, detail, command),
  declines: true,
});

export const refusedAim = (refusal: Refusal): Aim<Command> => ({
  refusal,
  commands: [],
  attackers: [],
  headline: '',
  lines: [],
  areas: [],
  caught: [],
});

export type Forecast = Pick<Aim, 'headline'> & Partial<Pick<Aim, 'lines' | 'areas' | 'caught'>>;

/** One model's command as an aim: why it is refused, or else what would come of it. */
export function aimOf(
  view: State,
  command: Extract<Command, { model: number }>,
  forecast: () => Forecast,
): Aim<Command> {
  const refusal = check(view, command);
  if (refusal) return refusedAim(refusal);
  return {
    refusal,
    commands: [command],
    attackers: [command.model],
    lines: [],
    areas: [],
    caught: [],
    ...forecast(),
  };
}
