import type { Game } from '../../engine/game';
import type { Workshop } from '../../engine/workshop';
import { loadFiles, loadGame, loadWorkshop, type RulesetFiles, type RulesetId } from '../rulesets';
import type { Source } from '../source';

/** All that a rule set brings to the editing of a draft, loaded once so that edits need not wait. */
export interface Kit {
  readonly ruleset: RulesetId;
  readonly game: Game;
  readonly files: RulesetFiles;
  readonly workshop: Workshop<Source>;
}

export async function loadKit(ruleset: RulesetId): Promise<Kit> {
  const [game, files, workshop] = await Promise.all([
    loadGame(ruleset),
    loadFiles(ruleset),
    loadWorkshop(ruleset),
  ]);
  return { ruleset, game, files, workshop };
}
