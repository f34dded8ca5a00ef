import type { Circle } from '../../core/geometry';
import type { TableEvent } from '../../table/events';
import { fold } from '../../table/fold';
import type { Area } from '../../table/marks';
import type { Scene } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';

const aimed = (token: number, target: number): Overlay => ({ aim: { from: [token], target } });

const ring = (role: Area['role'], { x, y, radius }: Circle): Area => ({
  role,
  shape: { kind: 'circle', x, y, radius },
});

function marksFor(event: TableEvent, scene: Scene): Overlay | null {
  switch (event.type) {
    case 'place':
      // Not ghosts, since the player's own are on the table already.
      return { areas: event.tokens.map((token) => ring('walk', token)) };
    case 'move': {
      const { tokens } = fold(scene, event);
      return {
        ghosts: event.strides.flatMap(({ token: moved, path }) =>
          tokens.filter(({ id }) => id === moved).map((token) => ({ token, path })),
        ),
      };
    }
    case 'attack':
      return aimed(event.token, event.target);
    case 'test':
      return event.other === undefined ? null : aimed(event.token, event.other);
    case 'power':
      if (event.target !== null) return aimed(event.token, event.target);
      return event.at ? { cursor: event.at } : {};
    case 'blast':
      return { areas: [ring('blast', event)] };
    case 'phase':
      // What comes after is not the command's doing.
      return {};
    default:
      return null;
  }
}

/** Shows a command on the board by the first thing that it would cause. */
export const marksOf = (events: readonly TableEvent[], scene: Scene): Overlay =>
  events.reduce<Overlay | null>((marks, event) => marks ?? marksFor(event, scene), null) ?? {};
