// Everything that a question to the lab is made from, read from presets and files.

import { hasPoints, type ArmyKit, type Setting, type Ware } from '../engine/army-kit';
import type { Game } from '../engine/game';
import { pointsKitOf } from '../lab/study';
import { FileError } from './file-error';
import { checkSigned, loadScenario, open, reach, type LoadOptions } from './load';
import { findName, unknownName } from './names';
import { presetNames } from './presets';
import { DEFAULT_RULESET, loadArmyKit, type RulesetId } from './rulesets';
import { Source } from './source';
import type { ReadPath, TextFile } from './text-file';

/** Shipped armies within this share of a list's points make up its field. */
const NEAR_POINTS = 0.15;

type Givens = readonly (string | TextFile)[];

export interface Workbench {
  readonly ruleset: RulesetId;
  readonly game: Game;
  readonly kit: ArmyKit;
  readonly tables: readonly unknown[];
  /** It refuses one of another game. */
  army(given: string | TextFile): unknown;
  /**
   * Whom to meet when nobody is named. For a party, the second side of each table; for an army bought with points,
   * the legal shipped ones of about these points or, if there are none, of the nearest.
   */
  field(points: number): unknown[];
  /** For a comparison, in which a lone party with no opponents meets the field. */
  lineUp(armies: Givens, against?: Givens): { armies: unknown[]; against: unknown[] };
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

/** With no scenario, the few tables of the `ruleset`. A scenario's armies may be illegal. */
export async function openWorkbench(
  scenario: string | TextFile | undefined,
  options: LoadOptions = {},
): Promise<Workbench> {
  const givens =
    scenario === undefined ? (await loadArmyKit(options.ruleset ?? DEFAULT_RULESET)).kit.tables : [scenario];
  const loaded = await Promise.all(givens.map((given) => loadScenario(given, { ...options, lenient: true })));
  const { ruleset, game } = loaded[0]!;
  const armies = await loadArmyKit(ruleset);
  const { kit } = armies;
  const tables = loaded.map(({ setup }) => (scenario === undefined ? kit.neutral(setup) : setup));
  const [table] = tables;
  const read = (source: Source) => armies.readArmyFor(table, source.within(ruleset));
  const presets = new Map<string, unknown>();
  const preset = (name: string) =>
    presets.get(name) ?? presets.set(name, read(open('army', name).source)).get(name);
  const army = (given: string | TextFile) =>
    typeof given === 'string' && !options.readPath
      ? preset(given)
      : read(open('army', given, options).source);

  function field(points: number): unknown[] {
    if (!hasPoints(kit)) {
      const opposition = tables.map((each) => kit.armiesOf(each)[1]);
      return [...new Map(opposition.map((party) => [kit.nameOf(party), party])).values()];
    }
    // A change of costs may put a shipped list over its budget, and it is still a fair opponent at its new cost.
    const lists = presetNames('army', ruleset)
      .map((name) => kit.unbudgeted(preset(name)))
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
    lineUp: (own, against = []) => ({
      armies: own.map(army),
      against: own.length === 1 && against.length === 0 && !hasPoints(kit) ? field(0) : against.map(army),
    }),
    ware(name) {
      const wares = pointsKitOf(kit).waresOf(table);
      const isMeant = (entry: Pick<Ware, 'id' | 'name'>) =>
        findName(name, [entry.id, entry.name]) !== undefined;
      const other = wares.some(isMeant) ? undefined : armies.nonWaresOf?.(table).find(isMeant);
      if (other)
        throw new FileError(
          name,
          null,
          `${other.name} is ${other.what}, which is not bought by itself and so cannot be priced or named here. Name a unit that is bought, a piece of gear, a hero class or a chassis.`,
        );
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

/** For a question about these armies, whose game it is unless there is a scenario. */
export async function openWorkbenchFor(
  scenario: string | TextFile | undefined,
  armies: Givens,
  options: LoadOptions,
): Promise<Workbench> {
  // Each is read from its path once, since a pipe cannot be read again.
  const files = new Map<string, ReturnType<ReadPath>>();
  const readPath: ReadPath = (path, from) => {
    const key = JSON.stringify([path, from]);
    if (!files.has(key)) files.set(key, options.readPath?.(path, from) ?? null);
    return files.get(key)!;
  };
  const opened = await Promise.all(armies.map((army) => reach('army', army, { readPath })));
  const ruleset = opened.find(({ source }) => source.ruleset)?.id;
  if (scenario === undefined && !ruleset) for (const { source } of opened) checkSigned(source);
  return openWorkbench(scenario, { ...options, readPath, ruleset });
}
