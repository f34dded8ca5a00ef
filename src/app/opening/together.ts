// Files that are chosen or dropped at once, of which a scenario may name others as its armies.

import type { TextFile } from '../../library';
import { rulesInForce } from '../keeping/rules-in-force';
import { orNothing } from '../or-nothing';
import { readGiven, textOfKind, type Given, type Kinds, type TextKind } from './given-file';

type GivenText = Extract<Given, { file: TextFile }>;

/** Gives a file, or throws what is wrong with it. */
type Reading = () => Promise<Given>;

const isYaml = (given: Given): given is GivenText => given.kind !== 'battle' && given.kind !== 'backup';

/** Rules come first, since the rest are read under them. An army that a scenario names becomes part of it. */
async function gathered(givens: readonly GivenText[]): Promise<Reading[]> {
  const { armiesNamedBy, withArmiesInPlace } = await import('../../library/drafts/gather');
  const rules = givens.filter(({ kind }) => kind === 'rules');
  const others = givens.filter(({ kind }) => kind !== 'rules');
  const inForce = rules.at(-1)?.file ?? rulesInForce.value;
  const files = others.map(({ file }) => file);
  // A file that cannot be parsed names nothing, and its reader will say why.
  const named = new Map(files.map((file) => [file, orNothing(() => armiesNamedBy(file, files)) ?? []]));
  const taken = new Set([...named.values()].flat());
  return [...rules, ...others].flatMap(({ kind, file }): Reading[] => {
    const armies = named.get(file) ?? [];
    if (armies.length > 0)
      return [async () => ({ kind, file: await withArmiesInPlace(file, armies, inForce) })];
    return taken.has(file) ? [] : [() => Promise.resolve({ kind, file })];
  });
}

/** Battles are large, so each is handed on before the next is read. */
export async function* readingsOf(files: readonly File[], wanted?: TextKind): AsyncGenerator<Reading> {
  const yaml: GivenText[] = [];
  for (const file of files) {
    const reading = readGiven(file, wanted);
    const given = await reading.catch(() => null);
    if (given && isYaml(given) && files.length > 1) yaml.push(given);
    else yield () => reading;
  }
  if (yaml.length > 0) yield* await gathered(yaml);
}

/** All of them, or the first fault. */
export async function readAllAs(files: readonly File[], ...kinds: Kinds): Promise<TextFile[]> {
  const texts: TextFile[] = [];
  for await (const read of readingsOf(files, kinds[0])) texts.push(textOfKind(await read(), kinds));
  return texts;
}
