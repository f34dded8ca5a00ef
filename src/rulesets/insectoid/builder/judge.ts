// What the builder may offer is found by trying it against the army limits, so that the two cannot disagree.

import { capitalised } from '../../../core/words';
import type { Place, Step } from '../../../engine/builder';
import type { Army } from '../army/army';
import { findProblems } from '../army/limits';
import type { Problem, Where } from '../army/problem';
import type { Rules } from '../catalogue/catalogue';

/** A list, and one of its parts: the squads are numbered first, and then the vehicles. */
export interface Site {
  readonly army: Army;
  readonly rules: Rules;
  readonly part: number;
}

const problemsOf = ({ army, rules }: Site): Problem[] => findProblems(army, rules.catalogue, rules.rulings);

export function problemsAt(site: Site, all = problemsOf(site)): string[] {
  const partOf = ([list, index]: Where) => (list === 'squads' ? index : site.army.squads.length + index);
  return all.flatMap(({ where, text }) => (where && partOf(where) === site.part ? [text] : []));
}

/** The limits speak of files, and on the screen there are no keys to quote. */
export const sentenceOf = (problem: string): string =>
  capitalised(problem.replace('`points`', 'the budget').replaceAll('`', ''));

/** A problem without its remedy, as something that would be so. */
function refusalOf(problem: string): string {
  const fault = problem.slice(0, problem.lastIndexOf(';'));
  const supposed = fault.replace(/ (has|needs) /, (verb) =>
    verb === ' has ' ? ' would have ' : ' would need ',
  );
  return `${sentenceOf(supposed)}.`;
}

/** Refuses a change that adds to the part's problems. The army's own quotas and budget may be mended later. */
export function judged(site: Site, army: Army, at?: Place): Step<Army> {
  const [before, after] = [problemsAt(site), problemsAt({ ...site, army })];
  if (after.length <= before.length) return { army, at };
  return { refusal: refusalOf(after.find((problem) => !before.includes(problem)) ?? after[0]!) };
}

export const isAllowed = (site: Site, army: Army): boolean => 'army' in judged(site, army);
