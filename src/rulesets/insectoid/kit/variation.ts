// Finding legal lists among random changes.

import { pick, type Dice } from '../../../core/dice';
import type { Brief } from '../../../engine/army-kit';
import type { Army } from '../army/army';
import { armyCost } from '../army/cost';
import { findProblems } from '../army/limits';
import type { Catalogue, Faction } from '../catalogue/catalogue';
import type { Setup } from '../state/setup';
import { ADDITIONS, addSquad, addWanted, CHANGES, dropPart, inOneSquad, NEW_PARTS, oneIn } from './changes';
import { mended } from './mending';
import { emptyArmy, idsIn } from './pieces';
import { wasteIn } from './waste';

function firstMissing(army: Army, must: readonly string[]): string | undefined {
  const ids = idsIn(army);
  return must.find(
    (id) => ids.filter((each) => each === id).length < must.filter((each) => each === id).length,
  );
}

const isLegal = (army: Army, { catalogue, rulings }: Setup): boolean =>
  findProblems(army, catalogue, rulings).length === 0;

export const meets = (army: Army, setup: Setup, { faction, points, must }: Brief): boolean =>
  army.faction === faction &&
  idsIn(army).length > 0 &&
  firstMissing(army, must) === undefined &&
  isLegal({ ...army, points }, setup);

/** It gives up after this many proposals in a row that will not do. */
const PATIENCE = 40;

/** Past this, and one more for each point, a list is taken to be full: something may cost next to nothing. */
const MOST_ADDITIONS = 200;

/** First what makes it legal, then whatever adds neither a problem nor waste. */
export function filled(army: Army, setup: Setup, points: number, dice: Dice): Army {
  const { catalogue, rulings } = setup;
  const faultsOf = (list: Army) => findProblems({ ...list, points }, catalogue, rulings).length;
  let full = mended(army, setup, points);
  let faults = faultsOf(full);
  let [failures, added] = [0, 0];
  while (failures < PATIENCE && added < MOST_ADDITIONS + points) {
    const more = pick(dice, full.squads.length === 0 ? [addSquad] : ADDITIONS)(full, catalogue, dice);
    const cost = armyCost(more, catalogue);
    const isWorthIt =
      cost > armyCost(full, catalogue) &&
      cost <= points &&
      wasteIn(more, catalogue) <= wasteIn(full, catalogue);
    const after = isWorthIt ? faultsOf(more) : Infinity;
    if (after > faults) failures++;
    else [full, faults, failures, added] = [more, after, 0, added + 1];
  }
  return full;
}

/** Two tries are allowed for each, since adding one thing may displace another. */
function withAllWanted(army: Army, catalogue: Catalogue, must: readonly string[], dice: Dice): Army {
  let list = army;
  for (let tries = 2 * must.length; tries > 0; tries--) {
    const wanted = firstMissing(list, must);
    if (wanted === undefined) break;
    list = addWanted(list, catalogue, dice, wanted);
  }
  return list;
}

function shrunkTo(army: Army, catalogue: Catalogue, points: number, dice: Dice): Army {
  let list = army;
  while (armyCost(list, catalogue) > points) {
    const byModel = list.squads.length > 0 && !oneIn(dice, 3);
    list = byModel ? inOneSquad(list, dice, (models) => models.slice(1)) : dropPart(list, dice);
  }
  return list;
}

const contentsOf = ({ squads, vehicles }: Army): string => JSON.stringify([squads, vehicles]);

const TRIES = 300;

/** A legal list that is one change from `army` or, with null, a new one. Null if none is found. */
export function vary(army: Army | null, setup: Setup, brief: Brief, dice: Dice): Army | null {
  const { catalogue } = setup;
  const { points, must } = brief;
  const start = { ...(army ?? emptyArmy('List', brief.faction as Faction)), points };
  for (let tries = 0; tries < TRIES; tries++) {
    let list = withAllWanted(start, catalogue, must, dice);
    const waste = wasteIn(list, catalogue);
    for (let changes = army ? 1 : dice.roll(5) - 1; changes > 0; changes--)
      list = pick(dice, army ? CHANGES : NEW_PARTS)(list, catalogue, dice);
    list = shrunkTo(list, catalogue, points, dice);
    if (
      wasteIn(list, catalogue) <= waste &&
      meets(list, setup, brief) &&
      contentsOf(list) !== contentsOf(start)
    )
      return filled(list, setup, points, dice);
  }
  return null;
}
