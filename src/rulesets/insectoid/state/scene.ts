// The state as the board shows it.

import { centreOf } from '../../../core/geometry';
import { bothSides } from '../../../core/side';
import type { Scene, ScenePiece, Token } from '../../../table/scene';
import { pieceIndex, type Piece } from '../../../table/terrain';
import { nameOf, NONE, type Model, type PhaseId, type State } from './state';

export const PHASE_NAMES: Readonly<Record<PhaseId, string>> = {
  deploy: 'Deploy',
  initiative: 'Initiative',
  movement: 'Movement',
  special: 'Special thingy',
  fire: 'Fire',
  'close-combat': 'Close combat',
  over: 'Battle over',
};

export const TURN_PHASES: readonly PhaseId[] = ['initiative', 'movement', 'special', 'fire', 'close-combat'];

/** In alphabetical order, as the scene lists them. */
export const BADGES = {
  awake: (model: Model) => model.quarry !== NONE,
  disengaged: (model: Model) => model.disengaged,
  hesitated: (model: Model) => model.nerve === 'hesitated',
  hidden: (model: Model) => model.status === 'hidden',
  ran: (model: Model) => model.ran,
};

export type Badge = keyof typeof BADGES;

export function tokenOf(state: State, model: Model): Token {
  const { profile } = model;
  const { x, y, z } = state.hideouts.find((hideout) => hideout.model === model.id) ?? model;
  const fallen = model.status === 'dead';
  const weaponsFirst = profile.gear.toSorted((a, b) => Number(a.use === 'item') - Number(b.use === 'item'));
  return {
    id: model.id,
    name: nameOf(state, model),
    art: profile.entry.kind,
    carries: weaponsFirst.map(({ kind }) => kind),
    side: model.side,
    group: model.unit,
    x,
    y,
    z,
    radius: model.radius,
    height: model.height,
    facing: { x: model.faceX, y: model.faceY },
    gauges: [{ label: 'HP', value: model.hp, max: profile.hp }],
    badges: fallen ? [] : Object.entries(BADGES).flatMap(([badge, shows]) => (shows(model) ? [badge] : [])),
    fallen,
  };
}

export function scenePieceOf(state: State, piece: Piece): ScenePiece {
  const index = pieceIndex(piece.id);
  const value = state.sp[index]!;
  return {
    ...piece,
    gauges: value > 0 ? [{ label: 'SP', value, max: state.muster.setup.terrain[index]!.sp }] : [],
  };
}

export function sceneOf(state: State): Scene {
  const { setup, rules } = state.muster;
  const isKnown = ({ id, status }: Model) =>
    status === 'standing' || status === 'dead' || state.hideouts.some(({ model }) => model === id);
  const centre = { kind: 'circle', ...centreOf(state.ground.bounds), radius: rules.centre } as const;
  return {
    title: setup.name,
    width: setup.width,
    depth: setup.depth,
    measure: '"',
    sides: bothSides((side) => {
      const { army, zone } = setup.sides[side];
      return { name: army.name, faction: army.faction, zone };
    }),
    landmarks: [{ label: `Scores after turn ${setup.turns}`, shape: centre }],
    terrain: state.ground.pieces.map((piece) => scenePieceOf(state, piece)),
    tokens: state.models.filter(isKnown).map((model) => tokenOf(state, model)),
    turn: state.turn,
    lastTurn: setup.turns,
    phases: TURN_PHASES.map((phase) => PHASE_NAMES[phase]),
    phase: PHASE_NAMES[state.phase],
    outcome: state.outcome,
  };
}
