import type { Scene, Token } from '../table/scene';
import { PICTURE_URLS } from '../tabletop/art';
import { pictureOf } from '../tabletop/stance';

/** The same picture as on the board. */
export const portraitOf = (scene: Scene, token: Token): string => PICTURE_URLS.get(pictureOf(token, scene))!;
