import type { Listed } from '../keeping/library';

/** Without case or accents. */
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

const texts = new WeakMap<Listed, string>();

function textOf(battle: Listed): string {
  const { summary, caption } = battle;
  if (!texts.has(battle)) {
    const facts = summary
      ? [summary.title, ...summary.armies, ...summary.players, summary.standing, summary.seed]
      : ['damaged'];
    texts.set(battle, plain([caption.name, ...caption.remarks.map(({ text }) => text), ...facts].join('\n')));
  }
  return texts.get(battle)!;
}

/** Those with every word somewhere in their name, notes, scenario, armies, players, result or seed. */
export function matching(battles: readonly Listed[], query: string): readonly Listed[] {
  const words = plain(query).match(/\S+/g);
  return words ? battles.filter((battle) => words.every((word) => textOf(battle).includes(word))) : battles;
}
