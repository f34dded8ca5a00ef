// The rule set as the army builder sees it.

import type { Builder } from '../../../engine/builder';
import type { Source } from '../../../files/source';
import type { Army } from '../army/army';
import { PEOPLE } from '../army/wording';
import { FACTIONS, type Faction } from '../catalogue/catalogue';
import { resolveArmy } from '../files/army';
import { kit } from '../kit';
import { emptyArmy, withModels } from '../kit/pieces';
import type { Setup } from '../state/setup';
import { recruitsOf } from './recruits';
import { gathered } from './rows';
import { sheetOf } from './sheet';

/** As most shipped armies have. */
const USUAL_BUDGET = 150;

const LONGEST_TITLE = 100;

export const builder: Builder<Source, Setup, Army> = {
  factions: FACTIONS.map((id) => ({ id, name: PEOPLE[id] })),
  blank: (faction) => ({
    ...emptyArmy(`New ${PEOPLE[faction as Faction]}`, faction as Faction),
    points: USUAL_BUDGET,
  }),
  read: (source, { catalogue }) => resolveArmy(source, catalogue, true).army,
  headed: (army, { name, faction, budget }) => ({
    ...army,
    name,
    faction: faction as Faction,
    points: budget,
  }),
  sheetOf,
  recruitsOf: (army, { catalogue }) => recruitsOf(army, catalogue),
  filled: (army, setup, points, dice) =>
    withModels(kit.filled(army, setup, points, dice), ({ models }) => gathered(models)),
  battleOf: (table, armies) => ({
    ...kit.withArmies(kit.neutral(table), armies),
    name: `${armies[0].name} v ${armies[1].name}`.slice(0, LONGEST_TITLE),
  }),
};
