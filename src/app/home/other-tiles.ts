import { CHARACTER_GAMES } from '../character-games';
import { tilesOf } from './work-out-tiles';

export const tiles = await tilesOf(CHARACTER_GAMES);
