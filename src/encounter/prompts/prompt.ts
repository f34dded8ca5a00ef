// A creature's turn, and an answer out of turn, as a person meets them.

import type { Button, Option, Prompt } from '../../engine/prompt';
import { deedsOf } from '../bots/plans';
import { actOn, type Command } from '../play/commands';
import type { Action } from '../play/rules';
import { NONE, type State } from '../play/state';
import { aimingOf } from './aiming';
import { outlookOf, UNMARKED, type Chooser } from './chooser';
import { placingOf } from './placing';

function buttonOf<S extends State>(chooser: Chooser<S>, action: Action<S>): Button<Command> {
  const { headline, lines } = outlookOf(chooser, action, chooser.actor);
  // Its own lines have given the chance already.
  const said = lines.length > 0 && headline.startsWith('Works');
  const sentences = [...lines, said ? '' : headline].filter(Boolean).map((line) => line.replace(/\.?$/, '.'));
  return {
    wants: 'nothing',
    label: action.label,
    detail: [action.detail, ...sentences].join(' '),
    ...UNMARKED,
    command: actOn(action, chooser.actor),
  };
}

function answerPrompt<S extends State>(chooser: Chooser<S>, actions: readonly Action<S>[]) {
  const { view, actor } = chooser;
  const buttons = actions.map((action) => ({ ...buttonOf(chooser, action), caught: [actor.id] }));
  const routines = buttons.map(({ label, command }) => ({ label: `Always ${label.toLowerCase()}`, command }));
  const by = view.creatures[view.actor];
  return {
    ask: `How does ${actor.name} answer${by && by !== actor ? ` ${by.name}` : ''}?`,
    actors: [],
    buttons,
    routines: [...routines, { label: 'Let the bot answer', command: null }],
  };
}

function turnPrompt<S extends State>(chooser: Chooser<S>, actions: readonly Action<S>[]) {
  const { rules, view, actor } = chooser;
  const { id, name } = actor;
  const aimedAt = (whom: Action<S>['aims']) => actions.filter(({ aims }) => aims === whom);
  const openAt = (whom: Action<S>['aims']) =>
    aimedAt(whom)
      .map((action) => aimingOf(chooser, action))
      .filter(({ prospects }) => prospects.length > 0);
  const onTable = [
    ...openAt('enemy'),
    ...rules.gaits(view, actor).map((gait) => placingOf(chooser, gait)),
    ...openAt('friend'),
  ];
  const options: Option<Command>[] = [
    ...onTable,
    ...aimedAt('self').map((action) => buttonOf(chooser, action)),
    {
      wants: 'nothing',
      label: 'End turn',
      detail: `${name} does nothing more.`,
      declines: true,
      ...UNMARKED,
      command: { type: 'pass' },
    },
  ];
  return {
    ask: onTable.length > 0 ? `It is ${name}’s turn.` : `${name} has nobody in reach, and can go no further.`,
    actors: [{ group: id, name, tokens: [id], options }],
    buttons: [],
    ...(actor.status === 'lurking' && { secret: true as const }),
  };
}

export function promptFor<S extends State>(chooser: Chooser<S>): Prompt<Command> {
  const { rules, view, actor } = chooser;
  const actions = [...new Set(deedsOf(rules, view, actor).map(({ action }) => action))];
  return {
    side: actor.side,
    whyIdle: () => `It is ${actor.name}’s turn to choose.`,
    ...(view.asked === NONE ? turnPrompt : answerPrompt)(chooser, actions),
  };
}
