// What a kind of unit is, as against the figures that a player can change. A unit made `like` another shares these.

/** Bugs and men are healed by their own kind, and droids are repaired. */
export type Nature = 'bug' | 'man' | 'thrall' | 'droid' | 'astral';

export interface Traits {
  readonly nature: Nature;
  /** A Juicer's fluids corrode it. */
  readonly organic: boolean;
  readonly takesGear: boolean;
  /** May be bought in a squad below the usual size. */
  readonly fightsAlone: boolean;
  readonly staysWithSquad: boolean;
  /** The name and look of its own close attack; `corrodes` harms only what is organic. */
  readonly attack: { readonly name: string; readonly look: string; readonly corrodes: boolean };
}

const traits = (nature: Nature, own: Partial<Traits> = {}): Traits => ({
  nature,
  organic: nature !== 'droid',
  takesGear: nature !== 'astral',
  fightsAlone: false,
  staysWithSquad: false,
  attack: { name: 'Claws', look: 'claw', corrodes: false },
  ...own,
});

const BUG = traits('bug');
const MAN = traits('man');
const MYSTOID = traits('bug', { fightsAlone: true });
const SUMMONS = traits('astral', { attack: { name: 'Bite', look: 'claw', corrodes: false } });

const TRAITS: Readonly<Record<string, Traits>> = {
  drone: BUG,
  warrior: BUG,
  monarch: BUG,
  techoid: BUG,
  juicer: traits('bug', { attack: { name: 'Corrosive Juice', look: 'needle', corrodes: true } }),
  squaddroid: traits('droid', { staysWithSquad: true }),
  mandroid: traits('droid', { takesGear: false, fightsAlone: true }),
  biogiant: traits('droid', { takesGear: false, fightsAlone: true, organic: true }),
  acolyte: MYSTOID,
  elder: MYSTOID,
  'alien-thrall': traits('thrall'),
  'astral-swarm': SUMMONS,
  trooper: MAN,
  officer: MAN,
  medik: MAN,
  mechanik: MAN,
  psykik: traits('man', { fightsAlone: true }),
  astralshark: SUMMONS,
};

export const traitsOf = ({ kind }: { kind: string }): Traits => TRAITS[kind]!;
