import { idsOf, recordOf } from '../../../encounter/records';
import { dice, type Throw } from '../../../encounter/throws';
import { house, inferred, printed, type Figure } from '../../../engine/figure';

/** Which of these a power has depends on its kind. */
export interface PowerFigures {
  readonly cost: Figure;
  /** What each grade gives, in the power's own unit. */
  readonly gain?: Figure;
  readonly damage?: Figure<Throw>;
  readonly helpers?: Figure<Throw>;
}

const cost = printed(5);
const gain = printed(1);
const damage = printed(dice(1, 10));

const SHIPPED = {
  armor: ['Armor', { cost: printed(2), gain }],
  scurry: ['Scurry', { cost, gain }],
  fly: ['Fly', { cost, gain }],
  sting: ['Sting', { cost, damage: inferred(dice(1, 10)) }],
  bite: ['Bite', { cost, damage: printed(dice(2, 10)) }],
  strength: ['Strength', { cost, gain: printed(10) }],
  leap: ['Leap', { cost, gain: printed(20) }],
  swim: ['Swim', { cost, gain }],
  burn: ['Burn', { cost, damage, gain }],
  acid: ['Acid', { cost, damage, gain }],
  odor: ['Odor', { cost }],
  coagulant: ['Coagulant', { cost, damage }],
  anaphylaxis: ['Anaphylaxis', { cost, damage }],
  pheromone: ['Pheromone', { cost: printed(10) }],
  'pheromone-range': ['Pheromone Range Extension', { cost: printed(10), gain }],
  'call-swarm': [
    'Call Swarm',
    { cost: printed(10), helpers: printed(dice(1, 100)), damage: house(dice(1, 10)) },
  ],
  camouflage: ['Camouflage', { cost: printed(10) }],
} as const satisfies Record<string, readonly [string, PowerFigures]>;

export type PowerKind = keyof typeof SHIPPED;

export interface Power {
  readonly name: string;
  readonly kind: PowerKind;
  readonly figures: PowerFigures;
}

export const POWER_KINDS = idsOf(SHIPPED);

export const POWERS: Readonly<Record<string, Power>> = recordOf(POWER_KINDS, (kind) => ({
  name: SHIPPED[kind][0],
  kind,
  figures: SHIPPED[kind][1],
}));

/** Poisons that wound from outside, and those that must be injected. */
export const SPRAYS: readonly PowerKind[] = ['burn', 'acid'];
export const VENOMS: readonly PowerKind[] = ['coagulant', 'anaphylaxis'];

/** The power without which another does nothing. */
export const NEEDS: Readonly<Partial<Record<PowerKind, PowerKind>>> = {
  coagulant: 'sting',
  anaphylaxis: 'sting',
  'pheromone-range': 'pheromone',
};
