// How each event changes the scene. Scenes are never mutated, and share whatever did not change.

import type { Point } from '../core/geometry';
import type { Stride, TableEvent } from './events';
import type { Gauge, Scene, Token } from './scene';

/** The direction from one point to another; `otherwise` when they are the same point. */
export const facingToward = (from: Point, to: Point, otherwise: Point): Point =>
  from.x === to.x && from.y === to.y ? otherwise : { x: to.x - from.x, y: to.y - from.y };

function changeTokens(scene: Scene, ids: readonly number[], change: (token: Token) => Partial<Token>): Scene {
  const tokens = scene.tokens.map((token) =>
    ids.includes(token.id) ? { ...token, ...change(token) } : token,
  );
  return { ...scene, tokens };
}

function afterStride(token: Token, { path, z }: Stride): Partial<Token> {
  const end = path.at(-1) ?? token;
  return { x: end.x, y: end.y, z, facing: facingToward(path.at(-2) ?? token, end, token.facing) };
}

function withGauge<T extends { id: number; gauges: readonly Gauge[] }>(
  things: readonly T[],
  id: number,
  label: string,
  value: number,
): readonly T[] {
  const index = things.findIndex((thing) => thing.id === id);
  const thing = things[index];
  if (!thing) return things;
  const gauges = thing.gauges.map((gauge) => (gauge.label === label ? { ...gauge, value } : gauge));
  return things.with(index, { ...thing, gauges });
}

const replacing = <T extends { id: number }>(things: readonly T[], news: readonly T[]): T[] =>
  [...things.filter(({ id }) => !news.some((thing) => thing.id === id)), ...news].sort((a, b) => a.id - b.id);

/** Nothing lasts on the fallen but their first gauge. */
export const asFallen = (token: Token): Token => ({
  ...token,
  fallen: true,
  badges: [],
  aura: 0,
  gauges: token.gauges.slice(0, 1),
});

export function fold(scene: Scene, event: TableEvent): Scene {
  switch (event.type) {
    case 'phase':
      return { ...scene, turn: event.turn, phase: event.phase };
    case 'place':
    case 'effect':
      return { ...scene, tokens: replacing(scene.tokens, event.tokens) };
    case 'move': {
      const ids = event.strides.map((stride) => stride.token);
      return changeTokens(scene, ids, (token) => afterStride(token, event.strides[ids.indexOf(token.id)]!));
    }
    case 'attack':
      return changeTokens(scene, [event.token], (token) => ({
        facing: facingToward(token, event.at, token.facing),
      }));
    case 'gauge':
      return {
        ...scene,
        tokens: withGauge(scene.tokens, event.target, event.gauge, event.value),
        terrain: withGauge(scene.terrain, event.target, event.gauge, event.value),
      };
    case 'badge':
      return changeTokens(scene, event.tokens, ({ badges }) => {
        const others = badges.filter((badge) => badge !== event.badge);
        return { badges: event.on ? [...others, event.badge].sort() : others };
      });
    case 'regroup':
      return changeTokens(scene, [event.token], () => ({ group: event.group, side: event.side }));
    case 'fall':
      return changeTokens(scene, [event.token], asFallen);
    case 'leave':
      return { ...scene, tokens: scene.tokens.filter(({ id }) => id !== event.token) };
    case 'collapse':
      return { ...scene, terrain: replacing(scene.terrain, [event.piece]) };
    case 'end':
      return { ...scene, outcome: event.outcome };
    case 'contest':
    case 'test':
    case 'blast':
    case 'power':
    case 'note':
    case 'aside':
      return scene;
  }
}

export const foldAll = (scene: Scene, events: readonly TableEvent[]): Scene => events.reduce(fold, scene);
