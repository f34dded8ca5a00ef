// What the builder may offer is found by trying it against the army limits, so that the two cannot disagree.

import type { Place, Step } from '../../../engine/builder';
import type { Army } from '../army/army';
import { armyProblems } from '../army/limits';
import { squadTitle, vehicleTitle } from '../army/wording';
import type { Rules } from '../files/rules';

/** A list, and one of its parts: the squads are numbered first, and then the vehicles. */
export interface Site {
  readonly army: Army;
  readonly rules: Rules;
  readonly part: number;
}

/** What the limits put before each of a part's problems. */
export function prefixOf({ army, rules, part }: Site): string {
  const [squad, vehicle] = [army.squads[part], part - army.squads.length];
  return `${squad ? squadTitle(squad, part) : vehicleTitle(army.vehicles[vehicle]!, vehicle, rules.catalogue)}: `;
}

export function problemsAt(
  site: Site,
  all = armyProblems(site.army, site.rules.catalogue, site.rules.rulings),
): string[] {
  const prefix = prefixOf(site);
  return all.flatMap((text) => (text.startsWith(prefix) ? [text.slice(prefix.length)] : []));
}

/** The limits speak of files, and on the screen there are no keys to quote. */
export const sentenceOf = (problem: string): string =>
  problem
    .replace('`points`', 'the budget')
    .replaceAll('`', '')
    .replace(/^./, (letter) => letter.toUpperCase());

/** A problem without its remedy, as something that would be so. */
const refusalOf = (problem: string): string =>
  `${sentenceOf(problem.split(';')[0]!).replace(/ (has|needs) /, (verb) => (verb === ' has ' ? ' would have ' : ' would need '))}.`;

/** Refuses a change that adds to the part's problems. The army's own quotas and budget may be mended later. */
export function judged(site: Site, army: Army, at?: Place): Step<Army> {
  const [before, after] = [problemsAt(site), problemsAt({ ...site, army })];
  if (after.length <= before.length) return { army, at };
  return { refusal: refusalOf(after.find((problem) => !before.includes(problem)) ?? after[0]!) };
}

export const isAllowed = (site: Site, army: Army): boolean => 'army' in judged(site, army);
