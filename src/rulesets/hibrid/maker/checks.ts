// Rolls outside a fight.

import { signed } from '../../../core/words';
import type { Check, Knob } from '../../../engine/maker';
import type { Modifier } from '../../../table/events';
import { spotCamouflage } from '../abilities/hiding';
import { attributeOf, gradeOf } from '../army/stats';
import { ATTRIBUTES, SKILL_IDS } from '../catalogue/traits';
import { attempt, chanceOf, formatRoll, formatTask, rollOf, type Task } from '../mechanics/task';
import { effectOf } from '../prompts/effects';
import type { Setup, Sheet } from '../state/state';

/** The highest action level that a character can have. */
const STRONGEST_OPPONENT = 15;

function checkOf(
  group: string,
  label: string,
  knobs: readonly Knob[],
  taskOf: (settings: readonly number[]) => Task,
  notes: readonly string[] = [],
): Check {
  return {
    group,
    label,
    knobs,
    odds: (settings) => ({
      chance: chanceOf(taskOf(settings)),
      lines: [formatTask(taskOf(settings)), ...notes],
    }),
    roll(settings, dice) {
      const tried = attempt(dice, taskOf(settings));
      return { passed: tried.passed, lines: [`Rolled ${formatRoll(rollOf(tried))}`] };
    },
  };
}

export function checksOf(sheet: Sheet, setup: Setup): Check[] {
  const unopposed = setup.catalogue.general.unopposed.value;
  const opponents = Array.from(
    { length: STRONGEST_OPPONENT + 1 },
    (_, value) => `Opposed at ${signed(value)}`,
  );
  const knob = { label: 'Difficulty', options: [`Unopposed, needing ${unopposed}`, ...opponents], usual: 0 };
  const task = (group: string, label: string, bonus: Modifier, ...notes: string[]) =>
    checkOf(
      group,
      label,
      [knob],
      ([place = 0]) => ({
        bonus,
        against: place === 0 ? unopposed : { label: 'opponent', value: place - 1 },
      }),
      notes,
    );
  const load = `It carries up to ${sheet.load} g with no roll.`;
  return [
    ...SKILL_IDS.map((id) => task('Skills', sheet.skills[id].label, sheet.skills[id])),
    ...ATTRIBUTES.map((id) =>
      task('Attributes', id.toUpperCase(), attributeOf(sheet, id), ...(id === 'str' ? [load] : [])),
    ),
    ...sheet.powers
      .filter(({ kind }) => !['armor', 'pheromone-range', 'camouflage'].includes(kind))
      .map((power) => task('Powers', power.name, gradeOf(power), effectOf(power, setup.catalogue))),
    checkOf('Senses', 'Find a camouflaged bug', [], () => spotCamouflage(setup)),
  ];
}
