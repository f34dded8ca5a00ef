// Finding legal lists among random changes.

import { pick, type Dice } from '../../../core/dice';
import type { Brief } from '../../../engine/army-kit';
import type { Army } from '../army/army';
import { armyCost } from '../army/cost';
import { armyProblems } from '../army/limits';
import type { Faction } from '../catalogue/catalogue';
import type { Setup } from '../state/setup';
import { ADDITIONS, addSquad, addWanted, CHANGES, dropPart, inOneSquad, oneIn } from './changes';
import { idsIn } from './pieces';

function firstMissing(army: Army, must: readonly string[]): string | undefined {
  const ids = idsIn(army);
  return must.find(
    (id) => ids.filter((each) => each === id).length < must.filter((each) => each === id).length,
  );
}

const isLegal = (army: Army, { catalogue, rulings }: Setup): boolean =>
  armyProblems(army, catalogue, rulings).length === 0;

export const meets = (army: Army, setup: Setup, { faction, points, must }: Brief): boolean =>
  army.faction === faction &&
  idsIn(army).length > 0 &&
  firstMissing(army, must) === undefined &&
  isLegal({ ...army, points }, setup);

/** It gives up after this many proposals in a row that will not do. */
const PATIENCE = 25;

/** Past this, and one more for each point, a list is taken to be full: something may cost next to nothing. */
const MOST_ADDITIONS = 200;

export function filled(army: Army, setup: Setup, points: number, dice: Dice): Army {
  const { catalogue, rulings } = setup;
  const faults = (list: Army) => armyProblems({ ...list, points }, catalogue, rulings).length;
  let full = army;
  for (
    let failures = 0, added = 0, before = faults(army);
    failures < PATIENCE && added < MOST_ADDITIONS + points;
  ) {
    const more = pick(dice, full.squads.length === 0 ? [addSquad] : ADDITIONS)(full, catalogue, dice);
    const cost = armyCost(more, catalogue);
    const after = cost > armyCost(full, catalogue) && cost <= points ? faults(more) : Infinity;
    if (after > before) failures++;
    else [full, before, failures, added] = [more, after, 0, added + 1];
  }
  return full;
}

const TRIES = 300;

export function vary(army: Army | null, setup: Setup, brief: Brief, dice: Dice): Army | null {
  const { catalogue } = setup;
  const { points, must } = brief;
  const blank: Army = { name: 'List', faction: brief.faction as Faction, points, squads: [], vehicles: [] };
  for (let tries = 0; tries < TRIES; tries++) {
    let list = army ? { ...army, points } : blank;
    for (
      let wanted = firstMissing(list, must), left = 2 * must.length;
      wanted !== undefined && left-- > 0;
      wanted = firstMissing(list, must)
    ) {
      list = addWanted(list, catalogue, dice, wanted);
    }
    for (let changes = army ? 1 : dice.roll(5) - 1; changes > 0; changes--)
      list = pick(dice, army ? CHANGES : CHANGES.slice(0, 4))(list, catalogue, dice);
    while (armyCost(list, catalogue) > points) {
      list =
        list.squads.length > 0 && !oneIn(dice, 3)
          ? inOneSquad(list, dice, (models) => models.slice(1))
          : dropPart(list, dice);
    }
    if (
      meets(list, setup, brief) &&
      JSON.stringify(list.squads) + JSON.stringify(list.vehicles) !==
        (army && JSON.stringify(army.squads) + JSON.stringify(army.vehicles))
    ) {
      return filled(list, setup, points, dice);
    }
  }
  return null;
}
