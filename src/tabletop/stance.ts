// What a token's place in the scene says about how it stands.

import type { Token } from '../table/scene';

export const isFlying = (token: Token): boolean => token.badges.includes('flying');
