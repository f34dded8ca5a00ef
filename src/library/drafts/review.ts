// A draft as the real file reader finds it. A fault can stop the reader, so each is set aside to find the next.

import { bothSides, type Pair } from '../../core/side';
import type { Draft, Path, Rulebook } from '../../engine/workshop';
import { FileError } from '../file-error';
import type { LoadedScenario } from '../load';
import type { ArmyReport, Scenario } from '../rulesets';
import { Source } from '../source';
import type { Kit } from './kit';
import { entriesIn, keyOf, valueAt, withValue } from './paths';
import { rulesIn, withoutDefaults, yamlOf } from './write';

export interface Fault {
  readonly path: Path;
  readonly reason: string;
}

export interface Review {
  /** The draft as a scenario file. */
  readonly text: string;
  /** Its figures and rulings as a rules file; null if it changes none. */
  readonly rules: string | null;
  readonly faults: readonly Fault[];
  /** With any bad figure left out. */
  readonly rulebook: Rulebook;
  /** Null for one that cannot be read. */
  readonly armies: Pair<ArmyReport | null>;
  /** Null unless the table can be laid out. It is fit to play only if there are no faults. */
  readonly scenario: LoadedScenario | null;
}

const NAME = 'The draft';
const MOST_ROUNDS = 20;
/** Stands in for a piece that is out of place, so that the others keep their numbers. */
const SPECK = { x: 0, y: 0, width: 0.01, depth: 0.01 };

const sourceOf = (file: object): Source => Source.parse({ name: NAME, text: yamlOf(file) });

function withoutFigure<Rules>(rules: Rules, path: Path): Rules | null {
  const value = valueAt(rules, path);
  if (path.length === 0) return null;
  if (value === undefined) return withoutFigure(rules, path.slice(0, -1));
  // An invented entry is kept if it can be, since armies may use it.
  const like = entriesIn(value).length > 1 ? valueAt(value, ['like']) : undefined;
  return withValue(rules, path, like === undefined ? undefined : { like });
}

/** Null where going on would only find faults that follow from this one. */
function withoutFault(draft: Draft, path: Path): Draft | null {
  const [key, index, part = 'x'] = path;
  if (key === 'terrain' && typeof index === 'number' && part in SPECK)
    return withValue(draft, [key, index], { ...draft.terrain![index], ...SPECK });
  if (key === 'objective') return withValue(draft, [key], undefined);
  const standsAlone =
    key === 'terrain' ? index !== undefined : ['name', 'briefing', 'turns'].includes(String(key));
  return standsAlone ? withValue(draft, path, undefined) : null;
}

export function reviewOf({ ruleset, game, files, workshop }: Kit, draft: Draft): Review {
  const faults = new Map<string, Fault>();
  const note = (path: Path, reason: string) => faults.set(keyOf(path) + reason, { path, reason });

  function read<File, Result>(
    first: File | null,
    reader: (file: File) => Result,
    mend?: (file: File, path: Path) => File | null,
  ): Result | null {
    let file = first;
    for (let round = 0; file && round < MOST_ROUNDS; round++) {
      try {
        return reader(file);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        note(error.path, error.reason);
        file = mend?.(file, error.path) ?? null;
      }
    }
    return null;
  }

  function readRules(rules: Partial<Draft>) {
    const source = sourceOf(rules);
    return { rules, source, rulebook: workshop.rulebookOf(source) };
  }

  function readScenario(file: Draft): Scenario | null {
    const source = sourceOf(file);
    const strict = files.readScenario(source, undefined);
    if (!('problems' in strict)) return strict;
    for (const { side, text } of strict.problems) note(['sides', side, 'army'], text);
    return strict.playable ? (files.readScenario(source, undefined, true) as Scenario) : null;
  }

  const { rules, source, rulebook } = read(rulesIn(draft), readRules, withoutFigure) ?? readRules({});
  const lean = withoutDefaults(draft, workshop, rulebook);
  const whole = read(lean, sourceOf);
  const armies = bothSides((side) =>
    read(whole, (file) => files.readArmy(file.at('sides', side, 'army').army(), source)),
  );
  const scenario = read({ ...lean, catalogue: rules.catalogue }, readScenario, withoutFault);
  const text = yamlOf(lean);
  return {
    text,
    rules: lean.catalogue || lean.rulings ? yamlOf(rulesIn(lean)) : null,
    faults: [...faults.values()],
    rulebook,
    armies,
    scenario: scenario && { ...scenario, ruleset, game, given: { name: NAME, text } },
  };
}
