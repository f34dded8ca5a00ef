// A blow that has landed.

import { rollTotal } from '../../../core/dice';
import { signed } from '../../../core/words';
import { totalOf } from '../../../encounter/modifiers';
import { logNote } from '../../../encounter/play/changes';
import { oncePer } from '../../../encounter/records';
import { rollThrow, type Throw } from '../../../encounter/throws';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import type { Blow } from '../army/blows';
import { chanceOf } from '../army/odds';
import type { Sheet } from '../army/sheet';
import { formatDice } from '../army/tables';
import { generalOf, type Animal, type Hit, type State } from '../state/state';
import { isAwake, takeHold } from './condition';
import { test } from './rolls';
import { basicDamage, harmOf, injure, injuryOf, MULTIPLIERS, overThrow, type Harm } from './wounds';

const ONE_DIE = { count: 1, sides: 6 };

/** On this or less, of one die, a rip reaches the vitals. */
const RIP_VITALS = 2;

export const blowOf = ({ creatures }: State, { by, kind }: Hit): Blow | undefined =>
  creatures[by]!.sheet.blows.find((blow) => blow.kind === kind);

const venomOf = ({ species }: Sheet, { kind }: Blow): Throw | undefined =>
  kind === 'bite' && species?.poison !== 'none' ? species?.figures.venom?.value : undefined;

function resistance(state: State, { species }: Sheet, { ht }: Sheet): Modifier[] {
  const poison = species!.poison === 'A' ? 'A' : 'C';
  return [
    { label: 'HT', value: ht },
    { label: `type ${poison} poison`, value: -generalOf(state)[`poison${poison}`].value },
  ];
}

const dose = (rolled: number, resisted: boolean): number =>
  Math.max(0, resisted ? Math.floor(rolled / 2) : rolled);

function envenom(state: State, env: Env, by: Animal, victim: Animal, venom: Throw): void {
  const resisted = test(env, victim, 'poison', resistance(state, by.sheet, victim.sheet));
  const rolled = rollThrow(env.dice, venom);
  if (env.log)
    logNote(env, by, 'damage', `Venom ${formatDice(venom)} rolls ${rolled}${resisted ? ', halved' : ''}`);
  injure(state, env, victim, dose(rolled, resisted), by, 'poison');
}

const formatHarm = (harm: Harm): string =>
  `${harm === 'vitals' ? 'impaling the vitals' : harm}${harm === 'crushing' ? '' : ` ×${MULTIPLIERS[harm]}`}`;

const damageOf = ({ damage }: Blow, { extra }: Pick<Hit, 'extra'>): Throw => ({
  ...damage,
  plus: damage.plus + extra,
});

export function land(state: State, env: Env, victim: Animal, hit: Hit): void {
  const [by, blow, { dr }] = [state.creatures[hit.by]!, blowOf(state, hit), victim.sheet];
  if (!blow) return;
  const spot = blow.kind === 'rip' ? rollTotal(env.dice, ONE_DIE, (face) => face <= RIP_VITALS) : null;
  const harm = spot !== null && spot <= RIP_VITALS ? 'vitals' : harmOf(blow, victim.sheet);
  const damage = damageOf(blow, hit);
  const rolled = rollThrow(env.dice, damage);
  const basic = basicDamage(rolled, harm, hit.halved);
  const injury = injuryOf(basic, dr, harm);
  if (env.log) {
    const steps = [
      damage.count === 0 ? `Damage is ${rolled}` : `Damage ${formatDice(damage)} rolls ${rolled}`,
      basic !== rolled && (hit.halved ? `halved to ${basic} without a swoop` : `which counts as ${basic}`),
      dr > 0 && `less DR ${dr}`,
      formatHarm(harm) + (spot === null ? '' : ` (${spot} for where the rip lands)`),
    ];
    logNote(env, by, 'damage', steps.filter(Boolean).join(', '));
  }
  injure(state, env, victim, injury, by, 'hit', Math.min(basic, dr));
  const venom = venomOf(by.sheet, blow);
  if (venom && injury > 0 && victim.status !== 'dead') envenom(state, env, by, victim, venom);
  if (blow.kind === 'hold' && isAwake(victim)) takeHold(env, by, victim, injury);
}

function meanInjury(
  state: State,
  by: Sheet,
  blow: Blow,
  victim: Sheet,
  extra: number,
  halved: boolean,
): number {
  const venom = venomOf(by, blow);
  const resists = venom ? chanceOf(totalOf(resistance(state, by, victim))) : 0;
  const poison = venom
    ? overThrow(venom, (rolled) => resists * dose(rolled, true) + (1 - resists) * dose(rolled, false))
    : 0;
  const meanAs = (harm: Harm) =>
    overThrow(damageOf(blow, { extra }), (rolled) => {
      const injury = injuryOf(basicDamage(rolled, harm, halved), victim.dr, harm);
      return injury > 0 ? injury + poison : 0;
    });
  const share = blow.kind === 'rip' ? RIP_VITALS / ONE_DIE.sides : 0;
  return share * meanAs('vitals') + (1 - share) * meanAs(harmOf(blow, victim));
}

/** Bots ask again and again, and sheets last as long as their set-up. */
const meansOf = oncePer<Blow, (victim: Sheet) => number[]>(() => oncePer(() => []));

/** The mean injury of a blow that lands, venom included. */
export function injuryExpected(
  state: State,
  by: Sheet,
  blow: Blow,
  victim: Sheet,
  extra = 0,
  halved = false,
): number {
  const known = meansOf(blow)(victim);
  return (known[2 * extra + Number(halved)] ??= meanInjury(state, by, blow, victim, extra, halved));
}

export function explainDamage(state: State, victim: Sheet, hit: Hit): string[] {
  const [by, blow] = [state.creatures[hit.by]!.sheet, blowOf(state, hit)];
  if (!blow) return [];
  const venom = venomOf(by, blow);
  const steps = [
    `Damage ${formatDice(damageOf(blow, hit))}`,
    hit.halved && 'halved without a swoop',
    victim.dr > 0 && `less DR ${victim.dr}`,
    formatHarm(harmOf(blow, victim)),
    blow.kind === 'rip' && `or one time in three ${formatHarm('vitals')}`,
  ];
  return [
    steps.filter(Boolean).join(', '),
    ...(venom
      ? [
          `Venom ${formatDice(venom)}, halved on a roll of HT${signed(resistance(state, by, victim)[1]!.value)}`,
        ]
      : []),
  ];
}
