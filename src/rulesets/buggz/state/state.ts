// An encounter at one moment.

import * as z from 'zod';
import type { Measure } from '../../../core/inches';
import type { Rules } from '../../../encounter/play/rules';
import type * as Encounter from '../../../encounter/play/state';
import { has, NONE } from '../../../encounter/play/state';
import { idsOf } from '../../../encounter/records';
import { name } from '../../../files/bounds';
import { weaponOf, type Character } from '../army/character';
import type { Member, Party } from '../army/party';
import type { Catalogue, RULINGS } from '../catalogue/standard';
import {
  SPELLS,
  WEAPONS,
  type Disposition,
  type Skill,
  type Spell,
  type Stat,
  type Weapon,
} from '../catalogue/traits';
import type { Trial } from '../catalogue/trials';

export type Setup = Encounter.Setup<Party, Catalogue, keyof typeof RULINGS>;

export interface Sheet extends Encounter.Sheet, Character {
  readonly member: Member;
  /** Each stat's check in a fight. */
  readonly trials: Readonly<Record<Stat, Trial>>;
}

type BySpell = Readonly<Partial<Record<Spell, number>>>;

export interface Bug extends Encounter.Creature<Sheet> {
  /** It has been made ready for this encounter. */
  joined: boolean;
  /** It ran, and comes back if its side wins this encounter. */
  fled: boolean;
  moved: boolean;
  /** How far it has gone this turn. */
  gone: number;
  piercings: number;
  /** From Magical Exoskeleton. */
  shell: number;
  weapon: Weapon | null;
  /** Nights until a broken horn is whole. */
  regrowth: number;
  mount: number;
  /** Castings since it last rested. */
  cast: BySpell;
  /** The last round of each spell that is on it. */
  boons: BySpell;
  patients: readonly number[];
  /** Who took the last of its Life. */
  slayer: number;
}

export interface Declaration {
  readonly actor: number;
  readonly action: string;
  readonly target: number;
}

export interface State extends Encounter.State<Bug, Setup> {
  /** Those yet to act this round: by intuition, and then by initiative. */
  early: readonly number[];
  queue: readonly number[];
  /** What the intuitive will do all at once. */
  declared: readonly Declaration[];
  /** Who angered the bug that is asked. */
  provoker: number;
  /** The last round with an attack in it, or the one before this encounter began. */
  stirred: number;
  /** The first round of this encounter. */
  began: number;
}

export const MEASURE: Measure = { symbol: ' cm', scale: 1 };

export const PHASES = { initiative: 'Initiative', intuition: 'Intuition', actions: 'Actions' };

/** Places among a bug's gauges. */
export const [LIFE, ARMOR] = [0, 1];

export const knows = ({ sheet }: Bug, skill: Skill): boolean => sheet.skills.includes(skill);

export const is = ({ sheet }: Bug, disposition: Disposition): boolean =>
  sheet.species.dispositions.includes(disposition);

export const isConcealed = (bug: Bug): boolean => has(bug, 'camouflaged') || has(bug, 'melded');

export const isSheltering = (bug: Bug): boolean => isConcealed(bug) || has(bug, 'clinging');

const id = z.int().min(NONE);
const amount = z.int().min(0);
const bySpell = z.partialRecord(z.enum(idsOf(SPELLS)), amount);

export const own: Rules<State>['own'] = {
  creature: (sheet) => ({
    joined: false,
    fled: false,
    moved: false,
    gone: 0,
    piercings: 0,
    shell: 0,
    weapon: weaponOf(sheet.member, sheet),
    regrowth: 0,
    mount: NONE,
    cast: {},
    boons: {},
    patients: [],
    slayer: NONE,
  }),
  state: () => ({ early: [], queue: [], declared: [], provoker: NONE, stirred: 0, began: 1 }),
  storedCreature: z.object({
    joined: z.boolean(),
    fled: z.boolean(),
    moved: z.boolean(),
    gone: amount,
    piercings: amount,
    shell: amount,
    weapon: z.enum(idsOf(WEAPONS)).nullable(),
    regrowth: amount,
    mount: id,
    cast: bySpell,
    boons: bySpell,
    patients: z.array(id),
    slayer: id,
  }),
  storedState: z.object({
    early: z.array(id),
    queue: z.array(id),
    declared: z.array(z.object({ actor: id, action: name, target: id })),
    provoker: id,
    stirred: amount,
    began: amount,
  }),
};
