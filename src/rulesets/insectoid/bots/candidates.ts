// The commands that are worth looking ahead on, each with what it would be called.

import { bearing, TURNS } from '../../../core/compass';
import type { Dice } from '../../../core/dice';
import { gap, gapToRect, nearestOf, whole } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { canDetonate, quarryOf } from '../abilities/mandroid';
import { negateOf, powersOf } from '../abilities/powers/casting';
import { canStrike, isEngaged } from '../mechanics/contact';
import { groundFor } from '../mechanics/deployment';
import { wayFor } from '../mechanics/movement';
import { mustDash } from '../phases/movement';
import { mayCast } from '../phases/special';
import type { Command, Decision } from '../state/commands';
import { isPinned } from '../state/effect';
import { enemiesOf, isAfoot, isAirborne, type Model, type State, type Unit } from '../state/state';
import { bestCastOf } from './casting';
import { givesCover, placesIn } from './cover';
import { deployNear, placeInLine } from './deploying';
import { bestRam, bestRun, withPasses } from './driving';
import { errandFor } from './errands';
import { breakAway, charge, follow, leaderOf, occupy, paceOf, standFast, type Gait } from './manoeuvres';

export interface Candidate {
  readonly command: Command;
  /** What the unit would be doing, such as "falling back". Without one, the command speaks for itself. */
  readonly doing?: string;
}

/** Hours of the clock from the nearest enemy, with how far a unit might go that way. Left and right are as it faces that enemy. */
const BEARINGS: readonly (readonly [hour: number, gait: Gait, doing: string])[] = [
  [3, 'walk', 'edging round to its right'],
  [4, 'walk', 'edging round to its left'],
  [7, 'walk', 'giving ground to its right'],
  [8, 'walk', 'giving ground to its left'],
  [11, 'walk', 'falling back'],
  [11, 'run', 'running from the enemy'],
];

const FOES_TRIED = 2;
const COVERS_TRIED = 2;
const PLACES_TRIED = 5;

function nearestFoes(view: State, leader: Model): Model[] {
  const units = new Set(enemiesOf(view, leader.side).map(({ unit }) => unit));
  const foes = [...units].map((unit) =>
    nearestOf(
      view.units[unit]!.members.filter(({ status }) => status === 'standing'),
      leader,
    )!,
  );
  return foes.sort((a, b) => gap(leader, a) - gap(leader, b)).slice(0, FOES_TRIED);
}

function* moves(view: State, unit: Unit): Generator<Candidate> {
  const leader = leaderOf(unit);
  if (mustDash(view, unit)) {
    for (const { id } of quarryOf(view, leader))
      yield { command: { type: 'dash', model: leader.id, target: id } };
    return;
  }
  yield { command: standFast(view, unit), doing: 'standing fast' };
  if (isPinned(leader) || paceOf(view, unit, 'walk') === 0) return;
  const runs = paceOf(view, unit, 'run') > paceOf(view, unit, 'walk');
  const foes = nearestFoes(view, leader);
  for (const foe of foes) {
    const { name } = view.units[foe.unit]!;
    const way = wayFor(view, leader, foe, leader.radius + foe.radius + INCH);
    const fights = unit.members.some((model) => canStrike(model) || model.profile.pincers.length > 0);
    if (fights && !isAirborne(foe))
      yield { command: charge(view, unit, foe, 'run'), doing: `charging ${name}` };
    else if (runs && foe === foes[0])
      yield { command: follow(view, unit, leader, way, 'run'), doing: `running at ${name}` };
    yield { command: follow(view, unit, leader, way, 'walk'), doing: `advancing on ${name}` };
  }
  for (const [hour, gait, doing] of BEARINGS) {
    if (gait === 'run' && !runs) continue;
    yield {
      command: follow(
        view,
        unit,
        leader,
        [bearing(leader, foes[0]!, paceOf(view, unit, gait), TURNS[hour])],
        gait,
      ),
      doing,
    };
  }
  const errand = errandFor(view, leader, paceOf(view, unit, 'walk'));
  if (errand && errand.slack < 3 && !errand.scores(leader)) {
    yield {
      command: follow(view, unit, leader, wayFor(view, leader, errand.goal, errand.short), 'run'),
      doing: 'making for the scoring ground',
    };
  }
  if (unit.members.some((model) => isEngaged(view, model)))
    yield { command: breakAway(view, unit), doing: 'backing out of close combat' };
  const covers = view.ground.pieces.filter(
    (piece) =>
      isAfoot(leader) && givesCover(piece, leader) && gapToRect(leader, piece) <= leader.profile.move,
  );
  for (const piece of covers.slice(0, COVERS_TRIED)) {
    yield {
      command: occupy(view, unit, placesIn(piece, leader, foes[0]!, unit.members.length)),
      doing: `taking cover at the ${piece.name}`,
    };
  }
}

function drives(view: State, unit: Unit): Candidate[] {
  const vehicle = unit.members[0]!;
  const plain = [...moves(view, unit)].map(({ command, ...rest }) => ({
    ...rest,
    command: command.type === 'move' ? withPasses(view, vehicle, command).command : command,
  }));
  return isPinned(vehicle)
    ? plain
    : [...plain, ...[bestRam(view, vehicle), bestRun(view, vehicle)].flatMap((choice) => choice ?? [])];
}

function deployments(view: State, unit: Unit, dice: Dice): Candidate[] {
  const { x, y, width, depth } = groundFor(view, unit);
  return Array.from({ length: PLACES_TRIED }, (_, place) => {
    const planned = placeInLine(view, unit, dice);
    const share = (place + 0.5) / PLACES_TRIED;
    const spot =
      width > depth
        ? { x: whole(x + share * width), y: planned.y }
        : { x: planned.x, y: whole(y + share * depth) };
    return {
      command: deployNear(view, unit, unit.hides ? planned : spot),
      doing: unit.hides ? 'hiding elsewhere' : 'deploying elsewhere along the line',
    };
  });
}

/** Other things that the unit could do. Shots and blows have none: each is weighed exactly as it is chosen. */
export function candidatesFor(view: State, { kind, side }: Decision, unit: Unit, dice: Dice): Candidate[] {
  const pass: Candidate = { command: { type: 'pass' } };
  const each = (models: readonly Model[], type: 'detonate' | 'answer') =>
    models.map(({ id }) => ({ command: { type, model: id } }));
  switch (kind) {
    case 'deploy':
      return deployments(view, unit, dice);
    case 'move':
      return isAfoot(unit.members[0]!) ? [...moves(view, unit)] : drives(view, unit);
    case 'cast': {
      const casts = unit.members
        .filter(mayCast)
        .flatMap((caster) =>
          powersOf(view, caster).flatMap((power) => bestCastOf(view, caster, power) ?? []),
        );
      return [...casts, { command: { type: 'hold', unit: unit.id } }];
    }
    case 'detonate':
      return [...each(view.forces[side].filter(canDetonate), 'detonate'), pass];
    case 'answer':
      return [
        ...each(
          view.forces[side].filter((model) => negateOf(view, model)),
          'answer',
        ),
        pass,
      ];
    default:
      return [];
  }
}
