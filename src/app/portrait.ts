import type { Scene, Token } from '../table/scene';
import { portraitUrl } from '../tabletop/art';

/** Each faction builds its own vehicles. */
export const portraitOf = ({ sides }: Scene, { art, side }: Token): string =>
  portraitUrl(art, sides[side].faction);
