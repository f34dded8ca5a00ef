import type { Advice } from '../../engine/game';
import type { StepFacts } from '../../engine/battle';
import type { Viewer } from '../../table/events';
import { USUAL_BOT } from '../begin';
import { isAside } from '../flow/history';
import type { PlayNotes } from '../flow/notes';
import type { Stage } from '../stage/stage';
import { botNamed } from './names';
import type { Thinker } from './thinker';

interface Witness {
  readonly facts: readonly StepFacts[];
  readonly notes: PlayNotes;
  readonly viewer: Viewer;
}

/** How to ask why a step was made; null unless a bot made it. */
export function whyOf(stage: Stage, thinker: Thinker, { facts, notes, viewer }: Witness, step: number) {
  const { game, record } = stage;
  const bot = notes.deputed.includes(step) ? USUAL_BOT : facts[step]!.player;
  if (!botNamed(game, bot) || isAside(record.steps[step]!)) return null;
  return (): Promise<Advice> => thinker.ask(record, (mind) => mind.explain(step, bot, viewer));
}
