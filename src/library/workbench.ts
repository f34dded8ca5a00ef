// Everything that a question to the lab is made from, read from presets and files.

import type { ArmyKit, Setting, Ware } from '../engine/army-kit';
import type { Game } from '../engine/game';
import { pointsKitOf } from '../lab/study';
import { FileError } from './file-error';
import { loadScenario, open, type LoadOptions } from './load';
import { findName, unknownName } from './names';
import { presetNames } from './presets';
import { DEFAULT_RULESET, loadArmyKit, type RulesetId } from './rulesets';
import { Source } from './source';
import type { TextFile } from './text-file';

/** Shipped armies within this share of a list's points make up its field. */
const NEAR_POINTS = 0.15;

export interface Workbench {
  readonly ruleset: RulesetId;
  readonly game: Game;
  readonly kit: ArmyKit;
  readonly tables: readonly unknown[];
  army(given: string | TextFile): unknown;
  /** The legal shipped armies of about these points or, if there are none, of the nearest. */
  field(points: number): unknown[];
  ware(name: string): Ware;
  /** By its key, which may leave out its section: `biogiant.hp`, `running`. */
  setting(name: string): Setting;
  /** The tables with one figure or ruling changed. */
  readonly revise: (key: string, value: string) => unknown[];
}

function named<T>(
  what: string,
  written: string,
  things: readonly (readonly [name: string, thing: T])[],
  offered: readonly string[],
): T {
  const name = findName(
    written,
    things.map(([each]) => each),
  );
  if (name === undefined) throw new FileError(written, null, unknownName(what, written, offered));
  return things.find(([each]) => each === name)![1];
}

/** With no scenario, the rule set's own few tables. A scenario's armies play no part, so they may be illegal. */
export async function openWorkbench(
  scenario: string | TextFile | undefined,
  options: LoadOptions = {},
): Promise<Workbench> {
  const givens = scenario === undefined ? (await loadArmyKit(DEFAULT_RULESET)).kit.tables : [scenario];
  const loaded = await Promise.all(givens.map((given) => loadScenario(given, { ...options, lenient: true })));
  const { ruleset, game } = loaded[0]!;
  const armies = await loadArmyKit(ruleset);
  const { kit } = armies;
  const tables = loaded.map(({ setup }) => (scenario === undefined ? kit.neutral(setup) : setup));
  const [table] = tables;
  const army = (given: string | TextFile) => armies.readArmyFor(table, open('army', given, options).source);

  function field(points: number): unknown[] {
    const shipped = presetNames('army', ruleset).map((name) =>
      armies.readArmyFor(table, open('army', name).source),
    );
    // A change of costs may put a shipped list over its budget, and it is still a fair opponent at its new cost.
    const lists = shipped
      .map((list) => kit.unbudgeted(list))
      .filter((list) => kit.problemsOf(list, table).length === 0);
    const off = (list: unknown) => Math.abs(kit.costOf(list, table) - points) / points;
    const nearest = Math.min(...lists.map(off));
    return lists.filter((list) => off(list) <= nearest + NEAR_POINTS);
  }

  return {
    ruleset,
    game,
    kit,
    tables,
    army,
    field,
    ware(name) {
      const wares = pointsKitOf(kit).waresOf(table);
      return named(
        'unit or gear',
        name,
        wares.flatMap((ware) => [[ware.id, ware] as const, [ware.name, ware] as const]),
        wares.map(({ id }) => id),
      );
    },
    setting(name) {
      const settings = [...kit.figuresOf(table), ...kit.rulingsOf(table)];
      const short = ({ key }: Setting) => key.slice(key.indexOf('.') + 1);
      const names = settings.flatMap((setting) => [
        [setting.key, setting] as const,
        [short(setting), setting] as const,
      ]);
      return named('figure or ruling', name.replace(/^catalogue\./i, ''), names, settings.map(short));
    },
    revise(key, value) {
      const path = key.startsWith('rulings.') ? key.split('.') : ['catalogue', ...key.split('.')];
      const file = path.reduceRight<unknown>((inner, step) => ({ [step]: inner }), value);
      const name = `${key} = ${value}`;
      try {
        const source = Source.parse({ name, text: JSON.stringify(file) });
        return tables.map((each) => armies.revised(each, source));
      } catch (error) {
        // The player wrote no file, so it has no line to name.
        throw error instanceof FileError ? new FileError(name, null, error.reason, error.path) : error;
      }
    },
  };
}
