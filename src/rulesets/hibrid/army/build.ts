// What a line of a party file has bought, and whether it may.

import { NEEDS, POWER_KINDS, type Power, type PowerKind } from '../catalogue/powers';
import type { Catalogue } from '../catalogue/standard';
import { idOf, type Stock } from '../catalogue/stock';
import {
  ATTRIBUTES,
  RANKS,
  recordOf,
  SKILL_IDS,
  USUAL_RANKS,
  type Attribute,
  type Sense,
  type Skill,
} from '../catalogue/traits';
import type { Character } from './party';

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

const isStock = ({ attributes, powers }: Character): boolean => !attributes && !powers;

/** A "Leafcutter Ant" is an ant, unless there is an entry for it. */
function stockOf(species: string, { bugs }: Catalogue): Stock | undefined {
  const id = idOf(species);
  const [nearest] = Object.keys(bugs)
    .filter((key) => `-${id}`.endsWith(`-${idOf(key)}`))
    .sort((a, b) => b.length - a.length);
  return nearest === undefined ? undefined : bugs[nearest];
}

export function buildOf(character: Character, catalogue: Catalogue): Build {
  const stock = isStock(character) ? stockOf(character.species, catalogue) : undefined;
  const grades = new Map<string, number | undefined>(
    stock ? POWER_KINDS.map((id) => [id, stock.figures[id]?.value]) : Object.entries(character.powers ?? {}),
  );
  const { species } = character;
  return {
    species: Object.hasOwn(catalogue.bugs, species) ? catalogue.bugs[species]!.name : species,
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
  powers.reduce((sum, { grade, figures }) => sum + grade * figures.cost.value, 0);

export const attributePoints = ({ attributes }: Build): number =>
  ATTRIBUTES.reduce((sum, id) => sum + attributes[id], 0);

export function problemsOf(character: Character, catalogue: Catalogue): string[] {
  const build = buildOf(character, catalogue);
  const problems: string[] = [];
  if (isStock(character) && !stockOf(character.species, catalogue)) {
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
