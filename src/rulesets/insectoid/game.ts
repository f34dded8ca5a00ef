import type { Game } from '../../engine/game';
import { quick } from './bots/quick';
import { random } from './bots/random';
import { rush } from './bots/rush';
import { TACTICAL_BOTS } from './bots/tactical';
import { advise } from './prompts/advice';
import { annotator } from './prompts/annotator';
import { BADGE_WORDS } from './prompts/badges';
import { cardFor } from './prompts/card';
import { inspect } from './prompts/inspect';
import { narrate } from './prompts/narrate';
import { promptFor } from './prompts/prompt';
import { insectoidRules } from './rules';
import { sandboxFor } from './sandbox';
import type { Command, Decision } from './state/commands';
import type { Setup } from './state/setup';
import type { State } from './state/state';

export const insectoid: Game<Setup, State, Decision, Command> = {
  rules: insectoidRules,
  bots: { ...TACTICAL_BOTS, quick, rush, random },
  annotator,
  prompt: promptFor,
  advise,
  inspect,
  sandbox: sandboxFor,
  narrate,
  card: cardFor,
  badges: BADGE_WORDS,
};
