import { SIDES } from '../core/side';
import type { Viewer } from '../table/events';
import type { Ruleset } from './ruleset';

/** A state without whatever this viewer cannot know. */
export const viewFor = (rules: Ruleset, state: unknown, viewer: Viewer): unknown =>
  SIDES.filter((side) => side === viewer || viewer === 'public').reduce(
    (known, side) => rules.view(known, side),
    state,
  );
