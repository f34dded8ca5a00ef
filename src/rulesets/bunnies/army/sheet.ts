// All that never changes about a rabbit or a beast in an encounter.

import { clamp, whole } from '../../../core/geometry';
import type { Side } from '../../../core/side';
import { sumBy } from '../../../core/sums';
import { fullGauge } from '../../../encounter/play/sheets';
import type * as Encounter from '../../../encounter/play/state';
import type { Modifier } from '../../../table/events';
import type { Attribute, Species } from '../catalogue/creatures';
import type { Catalogue } from '../catalogue/standard';
import { beastBlows, highest, rabbitBlows, trainingsOf, type Blow } from './blows';
import { isEmpath, kindOf, powerOf, scoreOf, speciesOf, trainedIn, traitsOf } from './character';
import { RABBIT, type Member } from './party';
import { costOf, hitPointsOf } from './points';
import { encumbranceOf, inchesOf, speedOf } from './tables';

export type Size = 'smaller' | 'equal' | 'larger';

export interface Sheet extends Encounter.Sheet, Readonly<Record<Attribute, number>> {
  readonly member: Member;
  /** Undefined for a rabbit. */
  readonly species: Species | undefined;
  readonly hp: number;
  readonly speed: number;
  readonly encumbrance: number;
  readonly pd: number;
  readonly dr: number;
  /** Beside a medium dog. */
  readonly size: Size;
  readonly feet: number;
  /** The kinds of its traits. */
  readonly traits: readonly string[];
  /** What poor sight does to its attacks. */
  readonly sight: number;
  /** Added to Move for its Dodge. */
  readonly footwork: number;
  /** These three are 0 if not learnt. */
  readonly acrobatics: number;
  readonly lash: number;
  readonly jumping: number;
  /** What it rolls for DX and for ST at close quarters, and to stay up after a kick. */
  readonly deftness: Modifier;
  readonly might: Modifier;
  readonly balance: Modifier;
  /** Whom an Empath will not attack. */
  readonly spares: 'none' | 'rabbits' | 'all';
  readonly blows: readonly Blow[];
}

export const FATIGUE = 'Fatigue';

/** Dogs of 24 and 25 hit points are both medium. */
const sizeOf = (hp: number, medium: number): Size =>
  hp < medium ? 'smaller' : hp <= medium + 1 ? 'equal' : 'larger';

export function sheetOf(written: Member, side: Side, catalogue: Catalogue): Sheet {
  const { general } = catalogue;
  const species = speciesOf(written, catalogue);
  // With the limits off, a beast may be written with a rabbit's keys, which do nothing for it.
  const member = species ? { species: written.species, count: 1 } : written;
  const score = (attribute: Attribute) => scoreOf(written, attribute, catalogue);
  const [st, dx, iq, ht] = [score('st'), score('dx'), score('iq'), score('ht')];
  const hp = hitPointsOf(written, catalogue);
  const traits = traitsOf(member, catalogue);
  const kinds = traits.map(({ kind }) => kind);
  const lash = trainedIn(member, 'bunny-lash');
  const orLash = (label: string, value: number) =>
    highest([
      { label, value },
      { label: 'Bunny-lash', value: lash },
    ]);
  const feet = species?.figures.feet.value ?? inchesOf(st) / 12;
  const radius = species ? clamp(whole(30 + 16 * feet), 35, 150) : 50;
  const isHuman = species?.kind === 'human' || species?.kind === 'hunter';
  return {
    name: written.name ?? kindOf(written, catalogue),
    art: isHuman ? 'human' : (species?.kind ?? RABBIT),
    side,
    member: written,
    radius,
    height: isHuman ? 250 : radius + 10,
    cost: Math.max(1, costOf(written, catalogue)),
    gauges: [
      fullGauge('HP', hp),
      fullGauge(FATIGUE, isEmpath(member) || powerOf(member, 'esp') > 0 ? st : 0),
      fullGauge('Stones', member.stones ?? 0),
      fullGauge('Shots', species?.figures.gun ? general.shots.value : 0),
    ].filter(({ max }) => max > 0),
    knows: [],
    begins: written.lurks ? 'lurking' : 'standing',
    species,
    st,
    dx,
    iq,
    ht,
    hp,
    speed: species?.figures.move.value ?? speedOf(dx, ht),
    encumbrance: encumbranceOf(member.load ?? 0, st),
    pd: species?.figures.pd.value ?? 0,
    dr: species?.figures.dr.value ?? Math.max(0, ...traits.map(({ figures }) => figures.dr?.value ?? 0)),
    size: species ? sizeOf(hp, general.mediumDog.value) : 'smaller',
    feet,
    traits: kinds,
    sight: sumBy(traits, ({ figures }) => figures.hit?.value ?? 0),
    footwork: lash ? 2 : trainedIn(member, 'brawling') ? 1 : 0,
    acrobatics: trainedIn(member, 'acrobatics'),
    lash,
    jumping: trainedIn(member, 'jumping'),
    deftness: orLash('DX', dx),
    might: orLash('ST', st),
    balance: highest(trainingsOf({ ...member, dx }, catalogue)),
    spares: !isEmpath(member) ? 'none' : kinds.includes('greater-animal-empathy') ? 'all' : 'rabbits',
    blows: species ? beastBlows(species, dx, catalogue) : rabbitBlows(member, catalogue),
  };
}

export const moveFor = ({ species, speed, encumbrance }: Sheet, isLaden = true): number =>
  species ? speed : Math.max(1, Math.floor(speed) - (isLaden ? encumbrance : 0));

/** Before PD. */
export const dodgeFor = (sheet: Sheet, isLaden = true): number =>
  sheet.species?.figures.dodge.value ??
  Math.max(moveFor(sheet, isLaden) + sheet.footwork, Math.floor(sheet.dx / 2)) +
    (sheet.traits.includes('combat-reflexes') ? 1 : 0);

/** In yards. */
export const jumpFor = ({ st, jumping }: Sheet): number => Math.floor(Math.max(st, jumping) / 4);
