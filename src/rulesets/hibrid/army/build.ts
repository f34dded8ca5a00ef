// What a line of a party file has bought, and whether it may.

import { sumBy, sumOf } from '../../../core/sums';
import { idOf, lookUp, recordOf } from '../../../encounter/records';
import { NEEDS, POWER_KINDS, type Power, type PowerKind } from '../catalogue/powers';
import type { Catalogue } from '../catalogue/standard';
import {
  ATTRIBUTES,
  RANKS,
  SKILL_IDS,
  USUAL_RANKS,
  type Attribute,
  type Sense,
  type Skill,
} from '../catalogue/traits';
import type { Member } from './party';

export interface Bought extends Power {
  readonly id: string;
  readonly grade: number;
}

export interface Build {
  readonly species: string;
  readonly sense: Sense;
  readonly attributes: Readonly<Record<Attribute, number>>;
  readonly ranks: Readonly<Record<Skill, number>>;
  readonly powers: readonly Bought[];
}

const isStock = ({ attributes, powers }: Member): boolean => !attributes && !powers;

/** The id of the ready-made bug that it is, if any. A "Leafcutter Ant" is an ant, unless there is an entry for it. */
export function stockIdOf(character: Member, { bugs }: Catalogue): string | undefined {
  if (!isStock(character)) return undefined;
  const id = idOf(character.species);
  return Object.keys(bugs)
    .filter((key) => `-${id}`.endsWith(`-${idOf(key)}`))
    .sort((a, b) => b.length - a.length)[0];
}

export function buildOf(character: Member, catalogue: Catalogue): Build {
  const stockId = stockIdOf(character, catalogue);
  const stock = stockId === undefined ? undefined : catalogue.bugs[stockId];
  const grades = new Map<string, number | undefined>(
    stock ? POWER_KINDS.map((id) => [id, stock.figures[id]?.value]) : Object.entries(character.powers ?? {}),
  );
  const { species } = character;
  return {
    species: lookUp(catalogue.bugs, species)?.name ?? species,
    sense: character.sense ?? stock?.sense ?? 'compound-eye',
    attributes: recordOf(ATTRIBUTES, (id) => character.attributes?.[id] ?? stock?.figures[id]?.value ?? 0),
    ranks: character.ranks ?? USUAL_RANKS,
    powers: Object.entries(catalogue.powers).flatMap(([id, power]) => {
      const grade = grades.get(id) ?? 0;
      return grade > 0 ? { ...power, id, grade } : [];
    }),
  };
}

export const powersOf = ({ powers }: Pick<Build, 'powers'>, ...kinds: PowerKind[]): Bought[] =>
  powers.filter(({ kind }) => kinds.includes(kind));

export const owns = ({ powers }: Pick<Build, 'powers'>, kind: PowerKind): boolean =>
  powers.some((power) => power.kind === kind);

export const titleOf = ({ name, kind, grade }: Bought): string =>
  kind === 'camouflage' ? name : `${name} ${grade}`;

export const aspectPoints = ({ powers }: Build): number =>
  sumBy(powers, ({ grade, figures }) => grade * figures.cost.value);

export const attributePoints = ({ attributes }: Build): number => sumOf(Object.values(attributes));

export function problemsOf(character: Member, catalogue: Catalogue): string[] {
  const build = buildOf(character, catalogue);
  const problems: string[] = [];
  if (isStock(character) && stockIdOf(character, catalogue) === undefined) {
    const known = Object.keys(catalogue.bugs).join(', ');
    problems.push(`Give it \`attributes\` and \`powers\`, or make it a ready-made bug: ${known}.`);
  }
  for (const [pool, spent] of [
    ['attribute', attributePoints(build)],
    ['aspect', aspectPoints(build)],
  ] as const) {
    const most = catalogue.general[`${pool}-points`].value;
    if (spent > most) problems.push(`It spends ${spent} ${pool} points, and has ${most}.`);
  }
  for (const rank of RANKS) {
    if (SKILL_IDS.filter((id) => build.ranks[id] === rank).length > 1)
      problems.push(`Rank +${rank} can go to only one skill.`);
  }
  for (const { name, kind, grade } of build.powers) {
    const needed = NEEDS[kind];
    if (kind === 'camouflage' && grade > 1) problems.push(`${name} has no grades, so it is bought once.`);
    if (needed && !owns(build, needed)) problems.push(`${name} needs ${catalogue.powers[needed]!.name}.`);
  }
  return problems;
}
