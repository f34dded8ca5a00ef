// Rows of models, in a squad or in a crew, and a squad's own options.

import type { Point } from '../../../core/geometry';
import { toInches } from '../../../core/inches';
import type { Entry, OptionGroup } from '../../../engine/builder';
import { modelOf, type Army, type ArmyModel } from '../army/army';
import { modelCost } from '../army/cost';
import { extrasOf } from '../army/roster';
import type { GearEntry } from '../catalogue/catalogue';
import { isOpenTo } from '../catalogue/queries';
import { modelFault } from '../files/army';
import { withModels, withSquad } from '../kit/pieces';
import { gearSection, heroSection, modelCard } from '../prompts/card';
import { isAllowed, judged, type Site } from './judge';
import { choice, fromFile, groupsOf, labelOf, stock } from './options';
import { joined, modelsIn, rowsOf, unplaced, type Row } from './rows';

export const spotOf = ({ x, y }: Point): string => `at ${toInches(x)}", ${toInches(y)}"`;

/** Gives the list with a row's model changed. */
export type Refit = (change: Partial<ArmyModel>) => Army;

/** `having` gives the list with other models in place of these, and `first` is the first row's place in the part. */
export function rowEntries(
  site: Site,
  models: readonly ArmyModel[],
  first: number,
  having: (models: readonly ArmyModel[]) => Army,
  optionsOf: (model: ArmyModel, refit: Refit) => OptionGroup<Army>[],
): Entry<Army>[] {
  const { rules, part } = site;
  const { catalogue } = rules;
  const rows = rowsOf(models);
  return rows.map(([model, count], row) => {
    const withRows = (...others: Row[]) => having(modelsIn(rows.toSpliced(row, 1, ...others)));
    const next = [part, first + row + 1] as const;
    const copied = () => judged(site, withRows([model, count], [unplaced(model), 1]), next);
    const { name, kind } = catalogue.units[model.unit]!;
    return {
      name,
      extras: [...extrasOf(model, catalogue), ...(model.at ? [spotOf(model.at)] : [])],
      art: kind,
      count,
      cost: count * modelCost(model, catalogue),
      card: () => modelCard(rules, model, model.powers ?? []),
      options: () => optionsOf(model, (change) => withRows([{ ...model, ...change }, count])),
      more: model.at ? copied : () => judged(site, withRows([model, count + 1])),
      fewer: () => ({ army: withRows([model, count - 1]) }),
      removed: () => ({ army: withRows() }),
      copied,
      split:
        count > 1 ? () => ({ army: withRows([model, count - 1], [{ ...model }, 1]), at: next }) : undefined,
    };
  });
}

const HIDDEN = { name: 'Hidden', cost: 0, detail: 'Lies in wait on the field until an enemy comes near.' };

function footOptions(site: Site, model: ArmyModel, refit: Refit): OptionGroup<Army>[] {
  const { army, rules } = site;
  const { catalogue } = rules;
  // What the unit could not take even with empty hands is not worth showing.
  const alone = (change: Partial<ArmyModel>): Army => ({
    ...withSquad({ ...army, squads: [] }, [{ ...modelOf(model.unit), ...change }]),
    vehicles: [],
  });
  const bare = { rules, part: 0, army: alone({}) };
  const gear = (belongs: (entry: GearEntry) => boolean) =>
    Object.entries(catalogue.gear)
      .filter(([, entry]) => belongs(entry))
      .filter(
        ([id, entry]) =>
          model.gear.includes(id) ||
          (isOpenTo(entry, army.faction) && isAllowed(bare, alone({ gear: [id] }))),
      )
      .map(([id, entry]) =>
        stock(site, labelOf(gearSection(entry, rules)), model.gear, [id, (each) => each === id], (items) =>
          refit({ gear: items }),
        ),
      );
  const heroes = Object.entries(catalogue.heroes)
    .map(([id, entry]) => {
      const held = model.hero === id;
      return choice(site, labelOf(heroSection(entry)), held, refit({ hero: held ? null : id }));
    })
    .filter(({ toggled }) => 'army' in toggled);
  const mayHide = !model.at && !modelFault({ ...model, hidden: true }, catalogue);
  return groupsOf({
    Weapons: gear(({ use }) => use !== 'item'),
    Equipment: gear(({ use }) => use === 'item'),
    Hero: heroes,
    Deployment: mayHide ? [choice(site, HIDDEN, model.hidden, refit({ hidden: !model.hidden }))] : [],
    'Set by its file': [
      ...(model.powers
        ? [fromFile(site, 'Fixed powers', 'In place of rolling them.', refit({ powers: null }))]
        : []),
      ...(model.at ? [fromFile(site, 'Fixed place', spotOf(model.at), refit({ at: null }))] : []),
    ],
  });
}

export function squadEntries(site: Site): Entry<Army>[] {
  const { army, part } = site;
  const { models } = army.squads[part]!;
  const having = (others: readonly ArmyModel[], list = army) =>
    withModels(list, (squad, index) => (index === part ? others : squad.models));
  const rows = rowsOf(models);
  return rowEntries(site, models, 0, having, (model, refit) => footOptions(site, model, refit)).map(
    (entry, row) => ({
      ...entry,
      moved(to, count) {
        if (to === part) return { army };
        const [model, had] = rows[row]!;
        const left = modelsIn(rows.with(row, [model, had - count]));
        const arrived = withJoined(army, to, model, count);
        const [squad, place] = arrived.at;
        // An emptied squad is dropped, and those after it move up.
        return {
          army: having(left, arrived.army),
          at: [squad - Number(left.length === 0 && part < squad), place],
        };
      },
    }),
  );
}

/** With more of a model in a squad or, with null, in a new one. */
export function withJoined(army: Army, to: number | null, model: ArmyModel, count: number) {
  const { models, row } = joined(to === null ? [] : army.squads[to]!.models, model, count);
  return {
    army:
      to === null
        ? withSquad(army, models)
        : withModels(army, (squad, index) => (index === to ? models : squad.models)),
    at: [to ?? army.squads.length, row] as const,
  };
}
