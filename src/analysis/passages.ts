// A battle cut into passages: what one group did in one go, such as a move or a volley.

import { SIDES, type Side } from '../core/side';
import type { Game } from '../engine/game';
import { isIntervention } from '../engine/intervention';
import { isSame, type BattleRecord } from '../engine/record';
import type { Ruleset } from '../engine/ruleset';
import { isAside, type Course } from './course';

/** From one moment to a later one. A moment is a number of the record's steps. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Passage extends Span {
  /** As it begins. */
  readonly turn: number;
  readonly phase: string;
  /** Who decided; null unless it was one group, playing by the rules. */
  readonly side: Side | null;
  /** The rules of today play it as it is stored. Nothing below is known otherwise. */
  readonly followed: boolean;
  readonly rolled: boolean;
  /** The steps at which the stand-in bot might have done otherwise. */
  readonly departures: readonly number[];
  /** The sides from which something is hidden as it ends. */
  readonly unseenBy: readonly Side[];
}

export const isWithin = (part: Span, whole: Span): boolean => whole.from <= part.from && part.to <= whole.to;

export const unseenIn = (rules: Ruleset, state: unknown): Side[] =>
  SIDES.filter((side) => {
    const view = rules.view(state, side);
    return view !== state && !isSame(rules.position(view), rules.position(state));
  });

const joined = (first: Passage, next: Passage, alike: boolean): Passage => ({
  ...first,
  to: next.to,
  side: alike ? first.side : null,
  followed: first.followed && next.followed,
  rolled: first.rolled || next.rolled,
  departures: [...first.departures, ...next.departures],
  unseenBy: next.unseenBy,
});

/** Joins neighbours with the same key. They are `alike` if that makes them one group's. */
function joinBy(parts: readonly Passage[], keyOf: (part: Passage) => unknown, alike = false): Passage[] {
  const passages: Passage[] = [];
  parts.forEach((part, index) => {
    const goesOn = index > 0 && keyOf(part) === keyOf(parts[index - 1]!);
    passages.push(goesOn ? joined(passages.pop()!, part, alike) : part);
  });
  return passages;
}

/** Who acted, and whether the stand-in is sure to have done the same. */
function actionOf({ rules, bots, annotator }: Game, state: unknown, command: unknown) {
  const decision = rules.decision(state)!;
  const view = rules.view(state, decision.side);
  let byChance = false;
  const dice = { roll: () => ((byChance = true), 1) };
  const usual = isSame(bots[annotator.standIn]!.choose(view, decision, dice), command) && !byChance;
  return { side: decision.side, group: annotator.groupOf(view, decision, command), usual };
}

export function passagesOf(game: Game, record: BattleRecord, course: Course): Passage[] {
  const { rules } = game;
  let { turn, phase } = record.opening.findLast((event) => event.type === 'phase') ?? record.scene;
  let state: unknown;
  let lastKnown = 0;
  const keys: string[] = [];
  const steps = record.steps.map(({ command, events }, from): Passage => {
    const faces = course.faces[from];
    if (course.has(from)) lastKnown = from;
    if (faces && !course.faces[from - 1]) state = course.at(from);
    const action = faces && !isAside({ events }) ? actionOf(game, state, command) : null;
    if (faces) course.advance(state, from);
    // Steps with one key make a passage: a group's in one phase, or those that the rules cannot follow.
    keys.push(action ? [turn, phase, action.side, action.group].join() : `${faces ? from : lastKnown}`);
    const usual = action?.usual ?? isIntervention(command);
    const step = { from, to: from + 1, turn, phase, side: action?.side ?? null, followed: Boolean(faces) };
    ({ turn, phase } = events.findLast((event) => event.type === 'phase') ?? { turn, phase });
    return { ...step, rolled: Boolean(faces?.length), departures: usual ? [] : [from], unseenBy: [] };
  });
  return joinBy(steps, ({ from }) => keys[from], true).map((passage) => ({
    ...passage,
    unseenBy: course.has(passage.to) ? unseenIn(rules, course.at(passage.to)) : [],
  }));
}

/** At most so many: in a battle too large to weigh each passage, whole phases, or turns, or several turns. */
export function coarsened(passages: readonly Passage[], most: number): readonly Passage[] {
  const lastTurn = passages.at(-1)?.turn ?? 0;
  const ways = [
    joinBy(passages, ({ turn, phase }) => `${turn} ${phase}`),
    joinBy(passages, ({ turn }) => Math.floor(turn / Math.ceil((lastTurn + 1) / most))),
  ];
  return ways.find(({ length }) => length <= most) ?? ways.at(-1)!;
}
