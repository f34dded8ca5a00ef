// What an animal notices as its turn begins: a scent, a predator, a gunshot.

import { within } from '../../../core/geometry';
import { counted } from '../../../core/words';
import { totalOf } from '../../../encounter/modifiers';
import { logNote, reveal, setBadge } from '../../../encounter/play/changes';
import { isBeside } from '../../../encounter/play/footwork';
import { has } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import { sees } from '../../../table/sight';
import { marginOf } from '../army/odds';
import type { Phobia } from '../catalogue/traits';
import { isAwake, YARD } from '../mechanics/condition';
import { fears, nerveOf, noseOf } from '../mechanics/fright';
import { health, rollTest, test } from '../mechanics/rolls';
import { generalOf, type Animal, type State } from '../state/state';

function sniff(state: State, env: Env, rabbit: Animal): void {
  if (rabbit.sheet.traits.includes('no-smell')) return;
  for (const other of state.creatures) {
    if (other.status !== 'lurking' || other.side === rabbit.side) continue;
    if (!within(rabbit, other, generalOf(state).scent.value * YARD)) continue;
    // To be told of a failed roll would be to know that something is near.
    const hushed: Env = { dice: env.dice, log: env.log && [] };
    const isScented = test(hushed, rabbit, 'scent', noseOf(rabbit.sheet));
    if (!isScented) continue;
    env.log?.push(...hushed.log!);
    reveal(env, other);
  }
}

function freezeUnless(
  env: Env,
  animal: Animal,
  what: 'fright' | 'paralysis',
  parts: Modifier[],
  cause: Animal,
): void {
  const margin = marginOf(rollTest(env, animal, what, parts, marginOf, cause), totalOf(parts));
  if (margin >= 0) return;
  animal.frozenFor = Math.max(animal.frozenFor, -margin);
  logNote(env, animal, 'freezes', counted(-margin, 'turn'));
  setBadge(env, animal, 'frozen', true);
}

const isPredator = ({ sheet: { species, st, blows } }: Animal, rabbit: Animal): boolean =>
  species !== undefined && blows.length > 0 && (st > rabbit.sheet.st || species.poison !== 'none');

function takeFright(state: State, env: Env, rabbit: Animal, isFoe: (other: Animal) => boolean): void {
  const general = generalOf(state);
  const check = (cause: Animal, phobia: Phobia | null) => {
    const warning = has(rabbit, 'warned') ? [{ label: 'warned', value: general.warning.value }] : [];
    freezeUnless(env, rabbit, 'fright', nerveOf(rabbit.sheet, general, phobia, warning), cause);
  };
  const gunner =
    rabbit.startled &&
    fears(rabbit.sheet, 'noise') &&
    state.creatures.find((other) => isFoe(other) && other.sheet.species?.figures.gun);
  if (gunner) return check(gunner, 'noise');
  if (rabbit.faced) return;
  const near = state.creatures.filter(
    (other) =>
      isFoe(other) &&
      isPredator(other, rabbit) &&
      within(rabbit, other, general.frightRange.value * YARD) &&
      sees(state.field.ground, rabbit, other),
  );
  if (near.length === 0) return;
  rabbit.faced = true;
  const monster = near.find(({ sheet }) => sheet.member.strange && sheet.size !== 'smaller');
  check(monster ?? near[0]!, monster ? 'monsters' : null);
}

export function raiseAlarms(state: State, env: Env, animal: Animal): void {
  const { species } = animal.sheet;
  const isFoe = (other: Animal) =>
    other.side !== animal.side && other.status === 'standing' && isAwake(other);
  if (!species) {
    // A lurker keeps its head down.
    if (animal.status === 'lurking') return;
    sniff(state, env, animal);
    if (state.setup.rulings['fright-checks'] && !has(animal, 'berserk'))
      takeFright(state, env, animal, isFoe);
    animal.startled = false;
  } else if (species.freezes && !animal.faced && animal.status === 'standing') {
    const foe = state.creatures.find((other) => isFoe(other) && isBeside(animal, other));
    if (!foe) return;
    animal.faced = true;
    const penalty = { label: 'Combat Paralysis', value: -generalOf(state).paralysis.value };
    freezeUnless(env, animal, 'paralysis', [...health(animal), penalty], foe);
  }
}
