import type { Span } from '../../../engine/manual';

export const INFERRED: Span = { mark: 'inferred' };
export const HOUSE: Span = { mark: 'house' };
