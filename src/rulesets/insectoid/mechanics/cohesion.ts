import { within, type Circle } from '../../../core/geometry';

/** Splits bases into chains with no gap over `link`: each gets the place of its chain's first member. */
export function chainsOf(bases: readonly Circle[], link: number): number[] {
  const chains = bases.map(() => -1);
  const open: number[] = [];
  for (let first = 0; first < bases.length; first++) {
    if (chains[first] !== -1) continue;
    chains[first] = first;
    for (let from: number | undefined = first; from !== undefined; from = open.pop()) {
      for (let other = first + 1; other < bases.length; other++) {
        if (chains[other] !== -1 || !within(bases[from]!, bases[other]!, link)) continue;
        chains[other] = first;
        open.push(other);
      }
    }
  }
  return chains;
}

/** The usual case, found without allocating: each base links to one before it. */
function linksInOrder(bases: readonly Circle[], link: number): boolean {
  for (let index = 1; index < bases.length; index++) {
    let other = index - 1;
    while (other >= 0 && !within(bases[index]!, bases[other]!, link)) other--;
    if (other < 0) return false;
  }
  return true;
}

export function countChains(bases: readonly Circle[], link: number): number {
  if (linksInOrder(bases, link)) return 1;
  return chainsOf(bases, link).reduce((count, chain, index) => (chain === index ? count + 1 : count), 0);
}

/** A squad must end as one chain, or in no more groups than it began. */
export function keepsCohesion(before: readonly Circle[], after: readonly Circle[], link: number): boolean {
  const chains = countChains(after, link);
  return chains === 1 || chains <= countChains(before, link);
}
