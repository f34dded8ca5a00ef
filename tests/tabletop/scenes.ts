import { bothSides } from '../../src/core/side';
import type { Scene, ScenePiece, Token } from '../../src/table/scene';
import { pieceId, type TerrainKind } from '../../src/table/terrain';

export const token = (id: number, x: number, y: number, rest: Partial<Token> = {}): Token => ({
  id,
  x,
  y,
  z: 0,
  radius: 50,
  height: 150,
  name: 'Drone',
  art: 'drone',
  carries: [],
  side: 0,
  group: 0,
  facing: { x: 0, y: 1 },
  gauges: [],
  badges: [],
  knows: [],
  aura: 0,
  fallen: false,
  ...rest,
});

export const piece = (kind: TerrainKind, x: number, y: number, width: number, depth: number): ScenePiece => ({
  id: pieceId(x + y),
  kind,
  x,
  y,
  width,
  depth,
  height: 200,
  name: kind,
  owner: null,
  gauges: [],
});

export const scene = (tokens: readonly Token[] = [], terrain: readonly ScenePiece[] = []): Scene => ({
  title: 'Test',
  width: 4800,
  depth: 4800,
  measure: '"',
  sides: bothSides(() => ({
    name: 'Brood',
    faction: 'insectoid',
    zone: { x: 0, y: 0, width: 4800, depth: 600 },
  })),
  goal: '',
  landmarks: [],
  terrain,
  tokens,
  turn: 1,
  lastTurn: 12,
  phases: [],
  phase: 'movement',
  outcome: null,
});
