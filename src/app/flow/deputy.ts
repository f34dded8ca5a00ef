// How long the bot plays for a person who has handed something to it.

import type { Battle } from '../../engine/battle';
import type { Game } from '../../engine/game';
import type { Prompt } from '../../engine/prompt';
import { phasesIn } from './history';

/** How much of a person's play is handed to the bot. */
export type Span = 'unit' | 'phase' | 'battle';

export interface Errand {
  /** The step that it began with. */
  readonly since: number;
  readonly lasts: () => boolean;
}

export function promptIn(game: Game, battle: Battle): Prompt | null {
  const { decision } = battle;
  return decision && game.prompt(battle.view(decision.side), decision);
}

function samePhase({ record: { steps } }: Battle): () => boolean {
  const begun = steps.length;
  return () => phasesIn(steps.slice(begun)) === 0;
}

/** True for as long as the side now deciding still is, in the same phase. */
export function sameGo(battle: Battle): () => boolean {
  const [side, lasts] = [battle.decision?.side, samePhase(battle)];
  return () => battle.decision?.side === side && lasts();
}

/** True for the next command, and then while this group is the only one that may go on. */
function sameUnit(game: Game, battle: Battle, group: number | undefined): () => boolean {
  const lasts = sameGo(battle);
  const { steps } = battle.record;
  const begun = steps.length;
  return () => {
    if (steps.length === begun) return true;
    const actors = lasts() ? (promptIn(game, battle)?.actors ?? []) : [];
    return actors.length === 1 && actors[0]!.group === group;
  };
}

export function errandOf(game: Game, battle: Battle, span: Span, group: number | undefined): Errand {
  const spans = { unit: sameUnit(game, battle, group), phase: samePhase(battle), battle: () => true };
  return { since: battle.record.steps.length, lasts: spans[span] };
}
