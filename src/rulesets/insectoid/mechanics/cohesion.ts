import { within, type Circle } from '../../../core/geometry';
import { isPinned } from '../state/effect';
import type { Model } from '../state/state';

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

/** Whether a member is a SquadDroid out of touch with every squadmate that is not one, were the unit on these bases. */
export function isAstray(
  members: readonly Model[],
  bases: readonly Circle[],
  index: number,
  link: number,
): boolean {
  if (!members[index]!.profile.staysWithSquad) return false;
  const mates = bases.filter((_, other) => !members[other]!.profile.staysWithSquad);
  return mates.length > 0 && !mates.some((mate) => within(bases[index]!, mate, link));
}

/** The place of a SquadDroid that a move would part from its squad, or that walks off somewhere else; or -1. */
export function firstStray(members: readonly Model[], ends: readonly Circle[], link: number): number {
  return members.findIndex((model, index) => {
    if (!isAstray(members, ends, index, link) || isPinned(model)) return false;
    return (
      ends[index]!.x !== model.x || ends[index]!.y !== model.y || !isAstray(members, members, index, link)
    );
  });
}
