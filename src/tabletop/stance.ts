// What a token's place in the scene says about how it is drawn.

import { overlaps, rectDistanceSquared } from '../core/geometry';
import { otherSide } from '../core/side';
import type { Scene, Token } from '../table/scene';
import { modelPicture } from './art';

export interface Stance {
  readonly picture: string;
  /** Its badges, and those that come of where it stands. */
  readonly badges: readonly string[];
  /** It is in the air over another model, which must show through. */
  readonly looming: boolean;
}

export const isFlying = (token: Token): boolean => token.badges.includes('flying');

/** A model that has been taken over keeps the build of the side that made it. */
export const pictureOf = ({ art, side, badges }: Token, { sides }: Scene): string =>
  modelPicture(art, sides[badges.includes('controlled') ? otherSide(side) : side].faction);

export function stanceOf(token: Token, scene: Scene): Stance {
  const { x, y, z, radius, badges } = token;
  const picture = pictureOf(token, scene);
  if (isFlying(token)) {
    const looming = scene.tokens.some(
      (other) => !other.fallen && !isFlying(other) && overlaps(x, y, radius, other),
    );
    return { picture, badges, looming };
  }
  if (z > 0) return { picture, badges: [...badges, 'aloft'], looming: false };
  const covered = scene.terrain.some(
    (piece) => piece.kind === 'rubble' && rectDistanceSquared(x, y, piece) === 0,
  );
  return { picture, badges: covered ? [...badges, 'cover'] : badges, looming: false };
}
