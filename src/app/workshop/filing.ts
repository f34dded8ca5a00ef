// Files into the draft, and the draft into files.

import { SIDES, type Side } from '../../core/side';
import { FileError, type TextFile } from '../../library';
import { blankDraft, openArmy, openDraft, withRules } from '../../library/drafts/open';
import { kindOf } from '../../library/load';
import { downloadYaml, slugOf } from '../download';
import { readAllAs } from '../opening/together';
import type { Bench } from './bench';

const nameOf = (given: string | TextFile): string => (typeof given === 'string' ? given : given.name);

/** From a preset or a file or, with neither, from a blank table. */
export async function startFrom(bench: Bench, given?: string | TextFile): Promise<void> {
  const opened = await (given ? openDraft(given) : blankDraft());
  const title = given ? (opened.draft.name ?? nameOf(given)) : 'A blank table';
  bench.replace(
    { ...opened, untouched: typeof given !== 'object' },
    `${title} has taken the place of your draft.`,
  );
}

export function takeArmy(bench: Bench, side: Side, given: string | TextFile): void {
  bench.set(['sides', side, 'army'], openArmy(bench.kit, given));
}

export async function openFile(bench: Bench, file: TextFile): Promise<void> {
  const kind = kindOf(file);
  if (kind === 'scenario') return startFrom(bench, file);
  if (kind === 'rules') {
    const before = bench.draft;
    bench.change(withRules(bench.kit, before, file));
    if (bench.draft !== before)
      return bench.announce(`The figures and rulings of ${file.name} are now in your draft.`);
    bench.notice.value = { text: `Your draft already has all that ${file.name} says.` };
    return;
  }
  bench.notice.value = {
    text: `${file.name} is an army. Which side takes it?`,
    offers: SIDES.map((side) => ({
      label: `Side ${side + 1}`,
      take: () => void bench.attempt(() => takeArmy(bench, side, file)),
    })),
  };
}

/** The draft holds one scenario, and a rules file is laid over it, so the scenario is opened first. */
export const openChosen = (bench: Bench, chosen: readonly File[]): Promise<void> =>
  bench.attempt(async () => {
    const files = await readAllAs(chosen, 'scenario', 'army', 'rules');
    const rules = files.filter((file) => kindOf(file) === 'rules');
    const others = files.filter((file) => !rules.includes(file));
    if (others[1])
      throw new FileError(
        others[1].name,
        null,
        'Open one army or scenario at a time. A scenario may come with the armies that it names.',
      );
    for (const file of [...others, ...rules]) await openFile(bench, file);
  });

const stemOf = ({ draft }: Bench): string => slugOf(draft.name ?? '') || 'scenario';

export const scenarioFileOf = (bench: Bench): TextFile => ({
  name: `${stemOf(bench)}.yaml`,
  text: bench.review.text,
});

export function rulesFileOf(bench: Bench): TextFile | null {
  const { rules } = bench.review;
  return rules === null ? null : { name: `${stemOf(bench)}-rules.yaml`, text: rules };
}

export function save(bench: Bench, file: TextFile): void {
  downloadYaml(file);
  const unsound = bench.review.faults.length > 0 ? ' The draft has problems, which were saved with it.' : '';
  bench.notice.value = { text: `Saved as ${file.name}.${unsound}` };
}
