// The spells that are cast in a fight. Subdue Anger works by itself, and Plant Growth is a check on the sheet.

import { INCH } from '../../../core/inches';
import { patchAt } from '../../../encounter/layout';
import { changeGauge, logNote, logPower, setBadge } from '../../../encounter/play/changes';
import { has, lifeOf } from '../../../encounter/play/state';
import { formatThrow, meanThrow, rollThrow } from '../../../encounter/throws';
import type { Env } from '../../../engine/ruleset';
import type { Book } from '../catalogue/standard';
import { SKILLS, SPELLS, type Spell } from '../catalogue/traits';
import { oddsLine, passes } from '../catalogue/trials';
import { holdChance, showArmor } from '../mechanics/armor';
import { aimedAt, strayOnto, wound } from '../mechanics/blows';
import { BOONS, grant, type Boon } from '../mechanics/boons';
import { nearbyIn, provoke } from '../mechanics/dispositions';
import { emerge, flightOf, floats, paceOf } from '../mechanics/footing';
import { test, testResult } from '../mechanics/tests';
import { LIFE, type Bug, type State } from '../state/state';
import { hostile, isSticky, type Ability } from './hostile';
import {
  fullLifeOf,
  gapToEnemy,
  harmWorth,
  isByWall,
  isCutOff,
  isEngaged,
  isShaken,
  safetyWorth,
} from './judgement';
import { arming, coverFault, type Attempt } from './skills';

/** Castings a day; null for no limit. */
export function dailyOf({ catalogue: { general } }: Book, spell: Spell): number | null {
  if (spell === 'plant-meld') return general.plantMelds.value;
  if (spell === 'earth-meld') return general.earthMelds.value;
  if (spell === 'create-weapon') return general.weaponsMade.value;
  return spell in BOONS ? general.boons.value : null;
}

const leftOf = (book: Book, bug: Bug, spell: Spell): number =>
  (dailyOf(book, spell) ?? Infinity) - (bug.cast[spell] ?? 0);

const logSpell = (env: Env, bug: Bug, spell: Spell, target: Bug): void =>
  logPower(env, bug, SPELLS[spell].name, spell, target);

const magicStrike = hostile({
  id: 'magic-strike',
  label: SPELLS['magic-strike'].name,
  detail: SPELLS['magic-strike'].about,
  reach: ({ setup: { layout } }) => layout.width + layout.depth,
  roll: 'Works',
  trial: (bug, target) => aimedAt(target, bug.sheet.trials.manna),
  lines: ({ setup }) => [`Damage ${setup.catalogue.general.magicStrike.value}, with no Armor check`],
  worth: ({ setup }, _bug, target, chance) =>
    chance * harmWorth(target, setup.catalogue.general.magicStrike.value),
  perform(state, env, bug, target) {
    const result = testResult(env, bug, 'magic-strike', aimedAt(target, bug.sheet.trials.manna), target);
    const victim = passes(result) ? target : result === 'fumble' && strayOnto(state, env, bug, target);
    if (!victim) return;
    logSpell(env, bug, 'magic-strike', victim);
    wound(state, env, victim, state.setup.catalogue.general.magicStrike.value, bug, 'magic');
    if (victim !== target) provoke(state, env, victim, bug);
  },
});

type Kindness = Exclude<Spell, 'magic-strike' | 'plant-growth' | 'subdue-anger'>;

/** Cast by touch, on itself or a friend. Only a casting that works is counted against the day's. */
function kindness(spell: Kindness, { fault, worth, effect }: Omit<Attempt, 'aims'>): Ability {
  const { name, about } = SPELLS[spell];
  return {
    id: spell,
    label: spell in SKILLS ? `Cast ${name}` : name,
    detail: about,
    aims: 'friend',
    fault: (state, bug, target) =>
      leftOf(state.setup, bug, spell) > 0
        ? (fault?.(state, bug, target) ?? null)
        : `${bug.name} must rest before it casts ${name} again.`,
    chance: (_state, bug) => bug.sheet.trials.manna.chance,
    explain({ setup }, bug) {
      const left = leftOf(setup, bug, spell);
      return [oddsLine('Works', bug.sheet.trials.manna), ...(left < Infinity ? [`${left} left today`] : [])];
    },
    // Not at the cost of an ambush.
    worth: (state, bug, target) =>
      bug.status === 'lurking' || target.status === 'lurking'
        ? 0
        : bug.sheet.trials.manna.chance * worth(state, bug, target),
    perform(state, env, bug, target) {
      emerge(env, bug, true);
      if (!test(env, bug, spell, bug.sheet.trials.manna, target)) return;
      bug.cast = { ...bug.cast, [spell]: (bug.cast[spell] ?? 0) + 1 };
      logSpell(env, bug, spell, target);
      effect(state, env, bug, target);
    },
  };
}

const meld = (spell: Kindness, patch: 'plants' | 'earth'): Ability =>
  kindness(spell, {
    fault: (state, _bug, target) =>
      patchAt(state.setup.layout, patch, target, nearbyIn(state))
        ? coverFault(target)
        : `${target.name} is not beside ${patch === 'earth' ? 'bare earth' : 'plants'}.`,
    worth: (_state, _bug, target) => safetyWorth(target),
    effect: (_state, env, _bug, target) => setBadge(env, target, 'melded', true),
  });

type Of<T> = (state: State, target: Bug) => T;

const boon = (spell: Boon, isNeedless: Of<boolean>, worth: Of<number>, effect?: Attempt['effect']): Ability =>
  kindness(spell, {
    fault: (state, _bug, target) =>
      has(target, BOONS[spell]) || isNeedless(state, target) ? `${target.name} has no need of it.` : null,
    worth: (state, _bug, target) => worth(state, target),
    effect(state, env, bug, target) {
      grant(state, env, target, spell);
      effect?.(state, env, bug, target);
    },
  });

const CROSSING_WORTH = 6;

export const SPELL_ABILITIES: Readonly<Partial<Record<Spell, Ability>>> = {
  'magic-strike': magicStrike,
  heal: kindness('heal', {
    fault(_state, bug, target) {
      if (bug.patients.includes(target.id)) return `${bug.name} has healed ${target.name} once today.`;
      return lifeOf(target) < fullLifeOf(target) ? null : `${target.name} is unhurt.`;
    },
    worth: ({ setup }, _bug, target) =>
      Math.min(meanThrow(setup.catalogue.general.heal.value), fullLifeOf(target) - lifeOf(target)),
    effect({ setup }, env, bug, target) {
      const thrown = setup.catalogue.general.heal.value;
      const life = Math.max(0, rollThrow(env.dice, thrown));
      bug.patients = [...bug.patients, target.id];
      logNote(env, target, 'healing', `${life} on ${formatThrow(thrown)}`);
      changeGauge(env, target, LIFE, Math.min(life, fullLifeOf(target) - lifeOf(target)), 'heal');
    },
  }),
  detox: kindness('detox', {
    fault: (_state, _bug, target) => (has(target, 'poisoned') ? null : `${target.name} has no venom in it.`),
    worth: (_state, _bug, target) => Math.min(4, lifeOf(target) - 1),
    effect: (_state, env, _bug, target) => setBadge(env, target, 'poisoned', false),
  }),
  'create-weapon': kindness('create-weapon', arming('lance')),
  'plant-meld': meld('plant-meld', 'plants'),
  'earth-meld': meld('earth-meld', 'earth'),
  'magical-exoskeleton': boon(
    'magical-exoskeleton',
    () => false,
    // Most for a strong bug, in the thick of it, whose own Armor is poor.
    (state, target) =>
      (3 + target.sheet.stats.braun / 3) *
      (isEngaged(state, target) ? 1.5 : 1) *
      (1.3 - holdChance(state.setup, target)),
    ({ setup }, env, _bug, target) => {
      const thrown = setup.catalogue.general.exoskeleton.value;
      target.shell = Math.max(0, rollThrow(env.dice, thrown));
      logNote(env, target, 'shell', `${target.shell} on ${formatThrow(thrown)}`);
      showArmor(setup, env, target, 'spell');
    },
  ),
  'flight-5': boon(
    'flight-5',
    (state, target) => flightOf(state, target) >= state.setup.catalogue.general.flight.value,
    (state, target) => {
      const flight = state.setup.catalogue.general.flight.value * INCH;
      if (isCutOff(state, target)) return CROSSING_WORTH;
      return paceOf(state, target) < flight && gapToEnemy(state, target) > flight ? 2 : 0;
    },
  ),
  'water-walk': boon(
    'water-walk',
    (_state, target) => floats(target),
    (state, target) => (isCutOff(state, target) ? CROSSING_WORTH + 1 : 0),
  ),
  'sticky-feet': boon(
    'sticky-feet',
    (_state, target) => isSticky(target),
    (state, target) => (isShaken(target) && isByWall(state, target) ? safetyWorth(target) / 2 : 0),
  ),
};
