// The two shapes that an option takes: one of several, or something to have any number of.

import type { Option, OptionGroup } from '../../../engine/builder';
import type { CardSection } from '../../../engine/game';
import type { Army } from '../army/army';
import { judged, type Site } from './judge';

type Label = Pick<Option, 'name' | 'cost' | 'detail'>;

const NO_BREAK = '\u00a0';

export const labelOf = ({ title, figures, notes }: CardSection): Label => ({
  name: title,
  cost: Number(figures.find(({ label }) => label === 'Cost')?.value ?? 0),
  detail:
    figures
      .filter(({ label }) => label !== 'Cost')
      .map(({ label, value }) => `${label} ${value}`.replaceAll(' ', NO_BREAK))
      .join(' · ') || notes.join(' '),
});

/** `toggled` is the list with it chosen or, if it is held, with it given up. That is never refused. */
export const choice = (site: Site, label: Label, held: boolean, toggled: Army): Option<Army> => ({
  ...label,
  held: Number(held),
  toggled: held ? { army: toggled } : judged(site, toggled),
  again: null,
});

/** `items` are what the entry has, and `having` gives the list with others in their place. */
export function stock<Item>(
  site: Site,
  label: Label,
  items: readonly Item[],
  [item, isOne]: readonly [Item, (item: Item) => boolean],
  having: (items: readonly Item[]) => Army,
): Option<Army> {
  const held = items.filter(isOne).length;
  const more = judged(site, having([...items, item]));
  if (held === 0) return { ...label, held, toggled: more, again: null };
  const toggled = { army: having(items.toSpliced(items.findLastIndex(isOne), 1)) };
  return { ...label, held, toggled, again: 'army' in more ? more : null };
}

/** Those that have anything in them. */
export const groupsOf = (groups: Record<string, readonly Option<Army>[]>): OptionGroup<Army>[] =>
  Object.entries(groups).flatMap(([title, options]) => (options.length > 0 ? [{ title, options }] : []));

/** For what only a file can set, and the builder can only take away. */
export const fromFile = (site: Site, name: string, detail: string, without: Army): Option<Army> =>
  choice(site, { name, cost: 0, detail }, true, without);
