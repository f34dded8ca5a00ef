// A state as the board shows it.

import { bothSides } from '../../core/side';
import { asFallen } from '../../table/fold';
import type { Scene, Token } from '../../table/scene';
import { solidOf } from '../layout';
import type { Rules } from './rules';
import { isPresent, type Creature, type State } from './state';

export function tokenOf(creature: Creature): Token {
  const { id, x, y, z, radius, height, name, side, facing, gauges, badges, status, sheet } = creature;
  const token = {
    id,
    x,
    y,
    z,
    radius,
    height,
    name,
    art: sheet.art,
    carries: [],
    side,
    group: id,
    facing,
    gauges,
    badges: status === 'lurking' ? [...badges, 'hidden'].sort() : badges,
    knows: sheet.knows,
    aura: 0,
    fallen: false,
  };
  return status === 'dead' ? asFallen(token) : token;
}

export function emptyScene<S extends State>(rules: Rules<S>, setup: S['setup']): Scene {
  const { name, briefing, width, depth, rounds, terrain, patches, zones } = setup.layout;
  return {
    title: name,
    width,
    depth,
    measure: rules.measure,
    sides: bothSides((side) => ({ name: setup.parties[side].name, faction: rules.id, zone: zones[side] })),
    briefing,
    goal: rules.goalOf(setup),
    landmarks: patches.map(({ kind, name, ...rect }) => ({
      label: name,
      look: kind,
      shape: { kind: 'rect', ...rect },
    })),
    terrain: terrain.map((piece) => ({ ...piece, look: solidOf(piece.kind), gauges: [] })),
    tokens: [],
    turnWord: 'Round',
    turn: 0,
    lastTurn: rounds,
    phases: rules.phases,
    phase: '',
    outcome: null,
  };
}

export const sceneOf = <S extends State>(rules: Rules<S>, state: S): Scene => ({
  ...emptyScene(rules, state.setup),
  tokens: state.creatures
    .filter((creature) => isPresent(creature) || creature.status === 'dead')
    .map(tokenOf),
  turn: state.round,
  phase: state.phase,
  outcome: state.outcome,
});
