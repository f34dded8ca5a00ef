// The sandbox: a game master's changes to an encounter in progress.

import { isWhole, type Point } from '../../core/geometry';
import { numbered } from '../../core/numbered';
import { SIDES, type Side } from '../../core/side';
import type { Env } from '../../engine/ruleset';
import type { Sandbox } from '../../engine/sandbox';
import { NO_FOOTING } from '../../table/ground';
import { changeGauge, kill } from './changes';
import type { Command, Edit } from './commands';
import { occupantOf, setDown } from './footwork';
import { newCreature } from './muster';
import type { Rules } from './rules';
import { lifeOf, MOST_CREATURES, NONE, type Creature, type Sheet, type State } from './state';

/** What those added from a sheet are named after. Two lines of one name go by their numbers. */
export function recruitName(sheets: readonly Sheet[], index: number): string {
  const { name, member } = sheets[index]!;
  const isShared = sheets.some((other) => other.name === name && other.member !== member);
  return isShared ? numbered(sheets)[index]!.name : name;
}

function spotFault(state: State, creature: Creature, at: Point): string | null {
  if (!isWhole(at) || state.field.dry.surfaceAt(at.x, at.y, creature.radius) === NO_FOOTING)
    return 'Nobody can stand there.';
  return occupantOf(state, creature, at) ? 'Someone is standing there.' : null;
}

/** `editor` is the side in whose view the edit is made. */
export function editFault(state: State, editor: Side, edit: Edit): string | null {
  if (edit.edit === 'add') {
    const like = state.creatures[edit.sheet];
    if (!like?.sheet.member || edit.sheet >= state.sheets.length || !SIDES.includes(edit.side))
      return 'There is no such creature to add.';
    if (state.creatures.length >= state.sheets.length + MOST_CREATURES)
      return `At most ${MOST_CREATURES} creatures can be added.`;
    return spotFault(state, { ...like, id: NONE, side: editor }, edit.at);
  }
  const creature = state.creatures[edit.creature];
  if (creature?.status !== 'standing') return 'Only a creature in plain view can be changed.';
  if (edit.edit === 'move') return spotFault(state, { ...creature, side: editor }, edit.to);
  const { label, max } = creature.gauges[0]!;
  const isFair =
    edit.edit === 'remove' || (Number.isInteger(edit.value) && edit.value >= 1 && edit.value <= max);
  return isFair ? null : `${label} is a whole number from 1 to ${max}.`;
}

export function applyEdit<S extends State>(rules: Rules<S>, state: S, env: Env, edit: Edit): void {
  const aside = (text: string) => env.log?.push({ type: 'aside', text: `Sandbox: ${text}.` });
  if (edit.edit === 'add') {
    const sheet = state.sheets[edit.sheet]!;
    const id = state.creatures.length;
    const added = newCreature(
      rules,
      state.setup,
      sheet,
      id,
      `${recruitName(state.sheets, edit.sheet)} +${id + 1 - state.sheets.length}`,
      edit.side,
    );
    aside(`${added.name} is added`);
    added.status = 'standing';
    state.creatures.push(added);
    return setDown(state, env, added, edit.at, 'sandbox');
  }
  const creature = state.creatures[edit.creature]!;
  aside(`${creature.name} is ${{ move: 'moved', remove: 'removed', life: 'changed' }[edit.edit]}`);
  if (edit.edit === 'move') setDown(state, env, creature, edit.to, 'sandbox');
  else if (edit.edit === 'remove') kill(env, creature);
  else changeGauge(env, creature, 0, edit.value - lifeOf(creature), 'sandbox');
}

export const sandboxOf = ({ sheets, setup }: State): Sandbox<Command> => ({
  move: (creature, to) => ({ type: 'edit', edit: 'move', creature, to }),
  remove: (creature) => ({ type: 'edit', edit: 'remove', creature }),
  setGauge: (creature, value) => ({ type: 'edit', edit: 'life', creature, value }),
  recruits: sheets.flatMap(({ member, side }, sheet) =>
    member && sheets.findIndex((other) => other.member === member) === sheet
      ? {
          heading: setup.parties[side].name,
          label: recruitName(sheets, sheet),
          add: (to: Side, at: Point): Command => ({ type: 'edit', edit: 'add', sheet, side: to, at }),
        }
      : [],
  ),
  gifts: [],
});
