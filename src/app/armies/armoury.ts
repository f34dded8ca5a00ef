// Army files into lists that can be judged and edited, and back.

import type { ArmyKit } from '../../engine/army-kit';
import type { Builder, Sheet } from '../../engine/builder';
import { yamlOf } from '../../library/drafts/write';
import { FileError } from '../../library/file-error';
import { loadScenario, open, type LoadedScenario } from '../../library/load';
import { presetNames } from '../../library/presets';
import {
  DEFAULT_RULESET,
  loadArmyKit,
  loadBuilder,
  RULESET_IDS,
  shelfOf,
  type RulesetId,
} from '../../library/rulesets';
import type { Source } from '../../library/source';
import type { TextFile } from '../../library/text-file';
import { yamlNameOf } from '../download';
import { recordOf, SHELVES } from '../keeping/shelf';

/** All that one rule set brings to the screen, loaded once so that edits need not wait. */
export interface Armoury {
  readonly ruleset: RulesetId;
  readonly kit: ArmyKit;
  readonly builder: Builder<Source>;
  readonly tables: readonly LoadedScenario[];
  /** Gives the figures that lists are judged by. */
  readonly setup: unknown;
}

export interface List {
  readonly armoury: Armoury;
  readonly army: unknown;
  readonly sheet: Sheet;
}

export const listOf = (armoury: Armoury, army: unknown): List => ({
  armoury,
  army,
  sheet: armoury.builder.sheetOf(army, armoury.setup),
});

export function fileOf({ armoury: { ruleset, kit }, army, sheet }: List): TextFile {
  const text = yamlOf({ ...(ruleset !== DEFAULT_RULESET && { ruleset }), ...kit.fileOf(army) });
  return { name: yamlNameOf(sheet.name, 'army'), text };
}

export const problemsIn = ({ parts, problems }: Sheet): string[] => [
  ...parts.flatMap((part) => part.problems.map((text) => `${part.name ?? part.title}: ${text}`)),
  ...problems,
];

async function loadArmoury(ruleset: RulesetId, inForce: TextFile | null): Promise<Armoury> {
  const [{ kit }, builder] = await Promise.all([loadArmyKit(ruleset), loadBuilder(ruleset)]);
  const tables = await Promise.all(kit.tables.map((name) => loadScenario(name, { inForce, lenient: true })));
  return { ruleset, kit, builder, tables, setup: tables[0]!.setup };
}

/** The armoury of every rule set that has a builder, with the lists that ship. */
export class Arsenal {
  readonly shipped: ReadonlyMap<string, List>;

  private constructor(readonly armouries: readonly Armoury[]) {
    this.shipped = new Map(presetNames('army').map((name) => [name, this.read(name)]));
  }

  static async load(inForce: TextFile | null = null): Promise<Arsenal> {
    const built = RULESET_IDS.filter((id) => 'builder' in shelfOf(id));
    return new Arsenal(await Promise.all(built.map((id) => loadArmoury(id, inForce))));
  }

  /** Throws the file's first fault. */
  read(given: string | TextFile): List {
    const { source, id } = open('army', given);
    const armoury = this.armouries.find(({ ruleset }) => ruleset === id);
    if (!armoury) throw new FileError(source.file, null, `${shelfOf(id).title} has no army builder.`);
    return listOf(armoury, armoury.builder.read(source, armoury.setup));
  }
}

export const recordFor = (list: List, { text } = fileOf(list)): string =>
  recordOf({ name: list.sheet.name, text, empty: list.sheet.models === 0 });

/** Keeps a good file as it was written, and gives its id. */
export const importArmy = (arsenal: Arsenal, file: TextFile): string =>
  SHELVES.army.admit(recordFor(arsenal.read(file), file));
