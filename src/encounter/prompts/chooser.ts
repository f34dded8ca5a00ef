// One creature's choices in one side's view, and what each would do.

import { formatChance } from '../../core/odds';
import type { BadgeWords } from '../../engine/game';
import type { Outlook } from '../../engine/inspection';
import type { Area } from '../../table/marks';
import type { Way } from '../play/commands';
import type { Action, Gait, Rules } from '../play/rules';
import type { Creature, CreatureOf, State } from '../play/state';
import { afterMove } from '../play/turn';
import { headlineOf, oddsOf } from './odds';

export interface Chooser<S extends State> {
  readonly rules: Rules<S>;
  readonly badges: Readonly<Record<string, BadgeWords>>;
  readonly view: S;
  readonly actor: CreatureOf<S>;
}

export const UNMARKED = { areas: [], caught: [] };

export const refused = (reason: string): Outlook => ({
  refusal: { reason },
  headline: '',
  lines: [],
  ...UNMARKED,
});

export const ring = (role: Area['role'], { x, y, radius }: Creature, reach: number): Area => ({
  role,
  shape: { kind: 'circle', x, y, radius: radius + reach },
});

/** How the board marks a gait's reach. */
export const roleOf = ({ acts }: Gait) => (acts ? 'walk' : 'run');

export const attacksOf = <S extends State>({ rules, view, actor }: Chooser<S>): Action<S>[] =>
  rules.actions(view, actor).filter(({ aims }) => aims === 'enemy');

/** As it would choose after a legal move. */
export function movedBy<S extends State>(chooser: Chooser<S>, way: Way): Chooser<S> {
  const view = afterMove(chooser.rules, chooser.view, chooser.actor, way);
  return { ...chooser, view, actor: view.creatures[chooser.actor.id]! };
}

/** Shares that add up to 1 may fall short by a rounding. */
const SURE = 1 - 1e-9;

export function outlookOf<S extends State>(
  { rules, badges, view, actor }: Chooser<S>,
  action: Action<S>,
  target: CreatureOf<S>,
): Outlook {
  const chance = action.chance?.(view, actor, target) ?? null;
  const odds = oddsOf(rules, view, actor, action, target);
  // A badge that it is sure to give itself is only the action by another name.
  const gained = new Map([...odds.badges].filter(([, share]) => target.id !== actor.id || share < SURE));
  const headline = headlineOf({ ...odds, badges: gained }, target, (badge) => badges[badge]?.label ?? badge);
  return {
    refusal: null,
    headline: headline || (chance === null ? '' : `Works ${formatChance(chance)}`),
    lines: action.explain?.(view, actor, target) ?? [],
    ...UNMARKED,
  };
}
