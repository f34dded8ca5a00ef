// Dragging a unit onto the table.

import { keepInside } from '../../../core/compass';
import { SeededDice } from '../../../core/dice';
import { INCH } from '../../../core/inches';
import type { Draft, Goal, Placing } from '../../../engine/prompt';
import type { Area } from '../../../table/marks';
import { deployNear, placeInLine } from '../bots/deploying';
import { arrange, groundFor, inReserve } from '../mechanics/deployment';
import { setDown } from '../mechanics/roster';
import { check } from '../phases/check';
import { cloneState } from '../state/clone';
import type { Command, Deploy, Spot } from '../state/commands';
import { tokenOf } from '../state/scene';
import { enemiesOf, type State, type Unit } from '../state/state';
import { around } from './areas';

/** Between the bases of a squad that forms up afresh. */
const SPACING = INCH / 2;

function placedTokens(view: State, spots: readonly Spot[]) {
  const copy = cloneState(view);
  return spots.map((spot) => {
    const model = copy.models[spot.model]!;
    setDown(copy, model, spot);
    return tokenOf(copy, model);
  });
}

function draftDeployment(
  view: State,
  unit: Unit,
  suggested: readonly Spot[],
  goals: readonly Goal[],
): Draft<Command> {
  const bounds = groundFor(view, unit);
  const wanted = suggested.map((spot) => ({
    model: spot.model,
    ...keepInside(
      bounds,
      goals.find(({ token }) => token === spot.model) ?? spot,
      view.models[spot.model]!.radius,
    ),
  }));
  let command: Deploy = { type: 'deploy', unit: unit.id, spots: wanted };
  // A squad pressed against an edge forms up afresh; a hiding place is the player's own to mend.
  const spots =
    check(view, command) && !unit.hides && goals[0] ? arrange(view, unit, goals[0], SPACING) : null;
  if (spots) command = { ...command, spots };
  const steps = placedTokens(view, command.spots).map((token) => ({ token, path: [] }));
  return {
    command,
    refusal: check(view, command),
    steps,
    spent: '',
    notes: [],
    areas: [],
    caught: [],
    prospects: [],
    choices: [],
    danger: null,
  };
}

/** Null when the unit has no room at all. */
export function deploying(view: State, unit: Unit): Placing<Command> | null {
  const suggestion = deployNear(view, unit, placeInLine(view, unit, new SeededDice(unit.id)));
  if (suggestion.type !== 'deploy') return null;
  const wakeRange = inReserve(unit)[0]!.profile.charge?.wakeRange ?? 0;
  const areas: Area[] = unit.hides
    ? enemiesOf(view, unit.side).map((enemy) => around('forbidden', enemy, wakeRange))
    : [{ role: 'zone', shape: { kind: 'rect', ...groundFor(view, unit) } }];
  return {
    wants: 'places',
    label: unit.hides ? 'Hide' : 'Deploy',
    grounded: inReserve(unit)[0]!.profile.goes === 'driven',
    tokens: placedTokens(view, suggestion.spots),
    areas: () => areas,
    draft: (goals) => draftDeployment(view, unit, suggestion.spots, goals),
  };
}
