// All that a bug can do with its turn.

import { NONE } from '../../../encounter/play/state';
import { oncePer } from '../../../encounter/records';
import type { Skill } from '../catalogue/traits';
import { knows, type Bug, type Sheet, type State } from '../state/state';
import { attackAbilities, attacksOf } from './attacks';
import { isSticky, type Ability } from './hostile';
import { carry, getDown, ride } from './riding';
import { ANSWERS, camouflage, cling, flee, intimidate, scurry, silk } from './skills';
import { SPELL_ABILITIES } from './spells';

function repertoireOf({ setup, sheets }: State, bug: Bug): Ability[] {
  const { sheet } = bug;
  const taught = (skill: Skill, ability: Ability) => (knows(bug, skill) ? [ability] : []);
  const spells = knows(bug, 'magic-use') ? [...new Set(sheet.spells)] : [];
  // The sandbox can put any sheet on either side.
  const mayRide = sheets.some((other) => other.skills.includes('mount'));
  return [
    ...attackAbilities(setup, sheet, attacksOf(setup, sheet, bug.weapon, bug.regrowth > 0)),
    ...spells.flatMap((spell) => SPELL_ABILITIES[spell] ?? []),
    ...taught('intimidate', intimidate),
    ...taught('silk', silk),
    ...taught('scurry', scurry),
    ...taught('camouflage', camouflage),
    ...(isSticky(bug) ? [cling] : []),
    ...taught('mount', carry),
    ...(bug.mount !== NONE ? [getDown] : mayRide ? [ride] : []),
    flee,
  ];
}

const repertoiresOf = oncePer<Sheet, Ability[][]>(() => []);

const WEAPON_KEYS = { needle: 8, lance: 16, silk: 24 };

/** Made once for each sheet, and each state of the few things that change it. */
export function abilitiesOf(state: State, bug: Bug): readonly Ability[] {
  const key =
    (bug.regrowth > 0 ? 1 : 0) +
    (isSticky(bug) ? 2 : 0) +
    (bug.mount === NONE ? 0 : 4) +
    (bug.weapon ? WEAPON_KEYS[bug.weapon] : 0);
  return (repertoiresOf(bug.sheet)[key] ??= repertoireOf(state, bug));
}

export const actionsOf = (state: State, bug: Bug): readonly Ability[] =>
  state.asked === bug.id ? ANSWERS : abilitiesOf(state, bug);
