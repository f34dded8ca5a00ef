// A scenario and the army files that it names, made into one file. A browser has no folders, so names alone match them.

import { SIDES } from '../../core/side';
import { loadScenario, reach } from '../load';
import { quote } from '../names';
import { Source } from '../source';
import { lastPartOf, type TextFile } from '../text-file';
import { plainOf } from './open';
import { withValue } from './paths';
import { yamlOf } from './write';

const armyEntries = (scenario: Source): Source[] => SIDES.map((side) => scenario.at('sides', side, 'army'));

/** Empty for an army that is written in place. */
const pathIn = ({ tree }: Source): string => (tree.kind === 'text' ? tree.text.trim() : '');

/** Windows and macOS take no notice of letter case, nor of how an accent is stored. */
const keyOf = (path: string): string => lastPartOf(path).normalize().toLowerCase();

const filesAt = (path: string, files: readonly TextFile[]): TextFile[] =>
  files.filter(({ name }) => keyOf(name) === keyOf(path));

/** Those of the files that the scenario names as its armies. */
export function armiesNamedBy(scenario: TextFile, files: readonly TextFile[]): TextFile[] {
  const named = armyEntries(Source.parse(scenario)).map((entry) => keyOf(pathIn(entry)));
  return files.filter((file) => file !== scenario && named.includes(keyOf(file.name)));
}

/** Faults are looked for first, while they can still be given their own files and lines. */
export async function withArmiesInPlace(
  scenario: TextFile,
  armies: readonly TextFile[],
  inForce: TextFile | null,
): Promise<TextFile> {
  const { source } = await reach('scenario', scenario);
  const entries = armyEntries(source);
  const paths = [...new Set(entries.map(pathIn))];
  let whole = plainOf(source.tree) as object;
  for (const [side, entry] of entries.entries()) {
    const path = pathIn(entry);
    const [file, namesake] = filesAt(path, armies);
    if (namesake || (file && paths.some((other) => other !== path && keyOf(other) === keyOf(path))))
      throw entry.error(
        `Two files are called ${quote(lastPartOf(path))}, and a browser cannot see their folders. Rename one.`,
      );
    if (file) whole = withValue(whole, ['sides', side, 'army'], plainOf(Source.parse(file).tree));
    // Throws, saying which file to add, unless it is a preset or is in place already.
    else entry.army();
  }
  await loadScenario(scenario, {
    readPath: (path) => filesAt(path, armies)[0] ?? null,
    inForce,
    lenient: true,
  });
  return { name: scenario.name, text: yamlOf(whole) };
}
