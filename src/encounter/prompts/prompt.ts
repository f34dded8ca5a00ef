// A creature's turn, and an answer out of turn, as a person meets them.

import { whole } from '../../core/geometry';
import { formatLength } from '../../core/inches';
import { formatChance } from '../../core/odds';
import type { BadgeWords } from '../../engine/game';
import type { Inspection, Outlook } from '../../engine/inspection';
import type {
  Aim,
  Aiming,
  Button,
  Draft,
  Goal,
  Option,
  Placing,
  Prompt,
  Prospect,
} from '../../engine/prompt';
import type { Area } from '../../table/marks';
import { sightOf } from '../../table/sight';
import { commandFor, deedsOf, gaitsOpen } from '../bots/plans';
import type { Command, Decision } from '../play/commands';
import { costOf, toward, TOUCH } from '../play/footwork';
import type { Action, Gait, Rules } from '../play/rules';
import { tokenOf } from '../play/scene';
import { enemiesOf, isPresent, NONE, type Creature, type CreatureOf, type State } from '../play/state';
import { actionFault, afterMove, check, isInReach, reachOf } from '../play/turn';
import { headlineOf, oddsOf } from './odds';

const ring = (role: Area['role'], { x, y, radius }: Creature, reach: number): Area => ({
  role,
  shape: { kind: 'circle', x, y, radius: radius + reach },
});

const roleOf = ({ acts }: Gait) => (acts ? 'walk' : 'run');

/** Shares that add up to 1 may fall short by a rounding. */
const SURE = 1 - 1e-9;

const UNMARKED = { areas: [], caught: [] };

/** One creature's choices, in one side's view. */
export class Choices<S extends State> {
  constructor(
    private readonly rules: Rules<S>,
    private readonly badges: Readonly<Record<string, BadgeWords>>,
    private readonly view: S,
    private readonly actor: CreatureOf<S>,
  ) {}

  prompt({ side }: Decision): Prompt<Command> {
    const { rules, view, actor } = this;
    const { id, name } = actor;
    const deeds = [...deedsOf(rules, view, actor)];
    const actions = [...new Set(deeds.map(({ action }) => action))];
    const whyIdle = () => `It is ${name}’s turn to choose.`;
    if (view.asked !== NONE) {
      const buttons = actions.map((action) => ({ ...this.button(action), caught: [id] }));
      const routines = buttons.map(({ label, command }) => ({
        label: `Always ${label.toLowerCase()}`,
        command,
      }));
      const by = view.creatures[view.actor];
      return {
        side,
        ask: `How does ${name} answer${by && by !== actor ? ` ${by.name}` : ''}?`,
        actors: [],
        whyIdle,
        buttons,
        routines: [...routines, { label: 'Let the bot answer', command: null }],
      };
    }
    const aimings = actions.filter(({ aims }) => aims !== 'self').map((action) => this.aiming(action));
    const open = aimings.filter(({ prospects }) => prospects.length > 0);
    const isAttack = ({ prospects }: Aiming<Command>) => view.creatures[prospects[0]!.target]!.side !== side;
    const moves = gaitsOpen(rules, view, actor).map((gait) => this.placing(gait));
    const options: Option<Command>[] = [
      ...open.filter(isAttack),
      ...moves,
      ...open.filter((aiming) => !isAttack(aiming)),
      ...actions.filter(({ aims }) => aims === 'self').map((action) => this.button(action)),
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
      side,
      ask:
        open.length + moves.length > 0
          ? `It is ${name}’s turn.`
          : `${name} has nobody in reach, and can go no further.`,
      actors: [{ group: id, name, tokens: [id], options }],
      whyIdle,
      buttons: [],
      ...(actor.status === 'lurking' && { secret: true }),
    };
  }

  inspection(): Inspection {
    const { rules, view, actor } = this;
    const { x, y, radius } = actor;
    const mark = (role: Area['role'], label: string, reach: number) => ({
      x,
      y,
      role,
      radius: radius + reach,
      label: `${label} ${formatLength(reach, rules.measure)}`,
    });
    const attacks = rules.actions(view, actor).filter(({ aims }) => aims === 'enemy');
    const span = view.setup.layout.width + view.setup.layout.depth;
    const ranged = attacks.filter(
      (action) => reachOf(view, actor, action) > TOUCH && reachOf(view, actor, action) < span,
    );
    return {
      reaches: [
        ...rules.gaits(view, actor).map((gait) => mark(roleOf(gait), gait.label, gait.allowance)),
        ...ranged.map((action) => mark('range', action.label, reachOf(view, actor, action))),
      ].sort((a, b) => a.radius - b.radius),
      sights: enemiesOf(view, actor).map((enemy) => ({
        target: enemy.id,
        sight: sightOf(view.field.ground, actor, enemy) === 'unseen' ? 'unseen' : 'clear',
      })),
      notes: [],
      against: (id) => {
        const target: CreatureOf<S> = view.creatures[id]!;
        const [best] = attacks
          .filter((action) => view.asked === NONE && !action.fault?.(view, actor, target))
          .sort((a, b) => b.worth(view, actor, target) - a.worth(view, actor, target));
        if (!best) return refused(`${actor.name} can do nothing to ${target.name} just now.`);
        const outlook = this.outlook(best, target);
        return {
          ...outlook,
          headline: `${best.label}${isInReach(view, actor, best, target) ? '' : ', once in reach'}: ${outlook.headline}`,
        };
      },
    };
  }

  private outlook(action: Action<S>, target: CreatureOf<S>): Outlook {
    const { rules, view, actor } = this;
    const chance = action.chance?.(view, actor, target) ?? null;
    const odds = oddsOf(rules, view, actor, action, target);
    // A badge that it is sure to give itself is only the action by another name.
    const badges = new Map([...odds.badges].filter(([, share]) => target.id !== actor.id || share < SURE));
    const headline = headlineOf({ ...odds, badges }, target, (badge) => this.badges[badge]?.label ?? badge);
    return {
      refusal: null,
      headline: headline || (chance === null ? '' : `Works ${formatChance(chance)}`),
      lines: action.explain?.(view, actor, target) ?? [],
      ...UNMARKED,
    };
  }

  private button(action: Action<S>): Button<Command> {
    const { headline, lines } = this.outlook(action, this.actor);
    // Its own lines have given the chance already.
    const said = lines.length > 0 && headline.startsWith('Works');
    const detail = [
      action.detail,
      ...[...lines, said ? '' : headline].filter(Boolean).map((line) => line.replace(/\.?$/, '.')),
    ].join(' ');
    return {
      wants: 'nothing',
      label: action.label,
      detail,
      ...UNMARKED,
      command: { type: 'act', action: action.id, target: this.actor.id },
    };
  }

  /** Those that it can get at this turn or, if `standing`, from where it stands. */
  private prospects(actions: readonly Action<S>[], standing = false): Prospect[] {
    const { rules, view, actor } = this;
    const found = new Map<number, number | null>();
    for (const { action, target } of deedsOf(rules, view, actor)) {
      if (!actions.some(({ id }) => id === action.id) || found.has(target.id)) continue;
      if (standing ? isInReach(view, actor, action, target) : commandFor(rules, view, actor, action, target))
        found.set(target.id, action.chance?.(view, actor, target) ?? null);
    }
    return [...found].map(([target, chance]) => ({ target, chance }));
  }

  private aiming(action: Action<S>): Aiming<Command> {
    const { view, actor } = this;
    const reach = reachOf(view, actor, action);
    const aims = new Map<number, Aim<Command>>();
    return {
      wants: 'target',
      label: action.label,
      ask: `${action.label}: choose ${actor.name}’s target.`,
      detail: action.detail,
      areas: reach > TOUCH && reach < view.setup.layout.width ? [ring('range', actor, reach)] : [],
      prospects: this.prospects([action]),
      aim: (id) => aims.get(id) ?? aims.set(id, this.aim(action, view.creatures[id])).get(id)!,
    };
  }

  private aim(action: Action<S>, target: CreatureOf<S> | undefined): Aim<Command> {
    const { rules, view, actor } = this;
    const isDeed = [...deedsOf(rules, view, actor)].some(
      (deed) => deed.action.id === action.id && deed.target === target,
    );
    const command = isDeed ? commandFor(rules, view, actor, action, target!) : null;
    if (command?.type !== 'act')
      return { ...refused(actionFault(rules, view, actor, action, target)!), commands: [], attackers: [] };
    const { way } = command;
    const there = way ? this.after(afterMove(rules, view, actor, way)) : this;
    const outlook = there.outlook(action, there.view.creatures[target!.id]!);
    const gait = way && rules.gaits(view, actor).find(({ id }) => id === way.gait)!;
    const first = gait
      ? [`${gait.label} ${formatLength(costOf(view, actor, gait, way.path), rules.measure)} first`]
      : [];
    return { ...outlook, lines: [...first, ...outlook.lines], commands: [command], attackers: [actor.id] };
  }

  private after(view: S): Choices<S> {
    return new Choices(this.rules, this.badges, view, view.creatures[this.actor.id]!);
  }

  private placing(gait: Gait): Placing<Command> {
    const { actor } = this;
    return {
      wants: 'paths',
      label: gait.label,
      ask: `Drag ${actor.name} up to ${formatLength(gait.allowance, this.rules.measure)}, or choose something else.`,
      detail: gait.detail ?? (gait.acts ? 'It can still act afterwards.' : 'This takes its whole turn.'),
      tokens: [tokenOf(actor)],
      areas: () => [ring(roleOf(gait), actor, gait.allowance)],
      draft: ([goal]) => this.draft(gait, goal),
    };
  }

  private draft(gait: Gait, goal: Goal | undefined): Draft<Command> {
    const { rules, view, actor } = this;
    const path = goal && toward(view, actor, gait, { x: whole(goal.x), y: whole(goal.y) });
    const still = {
      refusal: null,
      steps: [],
      spent: '',
      notes: [],
      ...UNMARKED,
      prospects: [],
      choices: [],
      danger: null,
    };
    if (!path)
      return {
        ...still,
        command: { type: 'pass' },
        refusal: goal ? { reason: `${actor.name} can get no nearer to there.` } : null,
      };
    const way = { gait: gait.id, path };
    const command = { type: 'move', way } as const;
    const there = this.after(afterMove(rules, view, actor, way));
    const attacks =
      gait.acts && isPresent(there.actor)
        ? rules.actions(there.view, there.actor).filter(({ aims }) => aims === 'enemy')
        : [];
    return {
      ...still,
      command,
      refusal: check(rules, view, command),
      steps: [{ token: tokenOf(there.actor), path }],
      spent: [costOf(view, actor, gait, path), gait.allowance]
        .map((length) => formatLength(length, rules.measure))
        .join(' of '),
      prospects: there.prospects(attacks, true),
    };
  }
}

const refused = (reason: string): Outlook => ({ refusal: { reason }, headline: '', lines: [], ...UNMARKED });
