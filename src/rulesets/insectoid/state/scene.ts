// The state as the board shows it.

import { centreOf } from '../../../core/geometry';
import { formatLength, INCH, INCHES } from '../../../core/inches';
import { formatChance } from '../../../core/odds';
import { bothSides } from '../../../core/side';
import { asFallen } from '../../../table/fold';
import type { Gauge, Landmark, Scene, ScenePiece, Token } from '../../../table/scene';
import { pieceIndex, type Piece } from '../../../table/terrain';
import { EFFECT_KINDS, effectOn, suffers } from './effect';
import { isAfoot, isAirborne, NONE, SKY, type Model, type PhaseId, type State } from './state';

export const PHASE_NAMES: Readonly<Record<PhaseId, string>> = {
  deploy: 'Deploy',
  initiative: 'Initiative',
  movement: 'Movement',
  special: 'Special thingy',
  fire: 'Fire',
  'close-combat': 'Close combat',
  over: 'Battle over',
};

const TURN_PHASES: readonly PhaseId[] = ['initiative', 'movement', 'special', 'fire', 'close-combat'];

/** Each kind of effect is a badge too. */
export const BADGES = {
  awake: (model: Model) => model.quarry !== NONE,
  disengaged: (model: Model) => model.disengaged,
  flying: isAirborne,
  hesitated: (model: Model) => model.nerve === 'hesitated',
  hidden: (model: Model) => model.status === 'hidden',
  ran: (model: Model) => model.ran,
};

/** How high a flyer is shown. */
export const shownHeight = (z: number): number => (z === SKY ? 6 * INCH : z);

export const gaugeOf = (model: Model): string => (isAfoot(model) ? 'HP' : 'SP');

export const CARAPACE_GAUGE = 'extra HP';

function gaugesOf({ effects, muster }: State, model: Model): Gauge[] {
  const life = { label: gaugeOf(model), value: model.hp, max: model.profile.hp };
  const carapace = effectOn(effects, model, 'carapace');
  if (!carapace) return [life];
  const max = [...muster.powers.values()].find(({ name }) => name === carapace.name)!.hp;
  return [life, { label: CARAPACE_GAUGE, value: carapace.amount, max }];
}

export function tokenOf(state: State, model: Model): Token {
  const { profile } = model;
  const { x, y, z } = state.hideouts.find((hideout) => hideout.model === model.id) ?? model;
  const bubble = effectOn(state.effects, model, 'protected');
  const token: Token = {
    id: model.id,
    name: model.name,
    art: profile.kind,
    carries: profile.carries,
    side: model.side,
    group: model.unit,
    x,
    y,
    z: shownHeight(z),
    radius: model.radius,
    height: model.height,
    facing: { x: model.faceX, y: model.faceY },
    gauges: gaugesOf(state, model),
    badges: [
      ...Object.entries(BADGES).flatMap(([badge, shows]) => (shows(model) ? [badge] : [])),
      ...EFFECT_KINDS.filter((kind) => suffers(model, kind)),
    ].sort(),
    knows: model.powers,
    aura: bubble ? model.radius + bubble.amount : 0,
    fallen: false,
  };
  return model.status === 'dead' ? asFallen(token) : token;
}

export function scenePieceOf(state: State, piece: Piece): ScenePiece {
  const index = pieceIndex(piece.id);
  const value = state.sp[index]!;
  return {
    ...piece,
    gauges: value > 0 ? [{ label: 'SP', value, max: state.muster.setup.terrain[index]!.sp }] : [],
  };
}

function landmarkOf({ muster: { setup, rules, ground } }: State): Landmark {
  const { objective, turns, sides } = setup;
  if (!objective) {
    return {
      label: `Scores after turn ${turns}`,
      shape: { kind: 'circle', ...centreOf(ground.bounds), radius: rules.centre },
    };
  }
  const { x, y, width, depth } =
    objective.kind === 'raze' ? ground.piece(objective.building)! : objective.zone;
  const shape = { kind: 'rect', x, y, width, depth } as const;
  if (objective.kind === 'hold') return { label: `Hold this ground after turn ${turns}`, shape };
  const attacker = sides[objective.side].army.name;
  if (objective.kind === 'raze') return { label: `${attacker} must raze this`, shape };
  return { label: `${attacker} must get ${formatChance(objective.share)} of its points here`, shape };
}

function goalOf({ muster: { setup, rules, ground } }: State): string {
  const { objective, turns, sides } = setup;
  if (!objective) {
    return `Destroy the enemy. Failing that, after turn ${turns} each side scores the share of the enemy it has destroyed plus the share of its own points within ${formatLength(rules.centre)} of the centre.`;
  }
  if (objective.kind === 'hold')
    return `Destroy the enemy, or have more points of models on the marked ground after turn ${turns}.`;
  const task =
    objective.kind === 'raze'
      ? `destroy ${ground.piece(objective.building)!.name}`
      : `end a turn with ${formatChance(objective.share)} of its points on the marked ground`;
  return `${sides[objective.side].army.name} must ${task} by turn ${turns}, or lose. Destroying the enemy wins for either side.`;
}

export function sceneOf(state: State): Scene {
  const { setup } = state.muster;
  const isKnown = ({ id, status }: Model) =>
    status === 'standing' || status === 'dead' || state.hideouts.some(({ model }) => model === id);
  return {
    title: setup.name,
    width: setup.width,
    depth: setup.depth,
    measure: INCHES,
    sides: bothSides((side) => {
      const { army, zone } = setup.sides[side];
      return { name: army.name, faction: army.faction, zone };
    }),
    ...(setup.briefing && { briefing: setup.briefing }),
    goal: goalOf(state),
    landmarks: [landmarkOf(state)],
    terrain: state.ground.pieces.map((piece) => scenePieceOf(state, piece)),
    tokens: state.models.filter(isKnown).map((model) => tokenOf(state, model)),
    turn: state.turn,
    lastTurn: setup.turns,
    phases: TURN_PHASES.map((phase) => PHASE_NAMES[phase]),
    phase: PHASE_NAMES[state.phase],
    outcome: state.outcome,
  };
}
