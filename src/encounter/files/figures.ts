// The `catalogue` and `rulings` keys, as a file writes them and as a battle file holds them.

import * as z from 'zod';
import { custom, ORIGINS } from '../../engine/figure';
import { name, wholeBetween } from '../../files/bounds';
import { overrideEntries, rulingsEntry } from '../../files/entries';
import { readLater, refuseOtherKinds, type Source } from '../../files/source';
import type { Setup } from '../play/state';
import { mapped } from '../records';
import type { FigureKind } from './figure-kinds';
import { entriesIn, type Catalogue, type Judged, type Rulebook, type Section } from './rulebook';

const storedThrow = z.object({
  count: wholeBetween(0, 20),
  sides: wholeBetween(1, 100),
  plus: wholeBetween(-1000, 1000),
});

const THROW = /^(?:(\d*) ?d ?(\d*) *(?:([+−–-]) *(\d+))?|(\d+))$/i;
const DICE_WANTED =
  'must be a number, or dice such as 2d6 or 1d6+1: up to 20 dice of 100 sides, and 1000 more or less';

/** A die whose sides are left out has six. */
const writtenThrow = z
  .string()
  .regex(THROW, DICE_WANTED)
  .transform((text) => {
    const [, count, sides, sign, added = '0', plain] = THROW.exec(text)!;
    if (plain) return { count: 0, sides: 1, plus: Number(plain) };
    return {
      count: Number(count || 1),
      sides: Number(sides || 6),
      plus: sign === '+' ? Number(added) : 0 - Number(added),
    };
  })
  .refine((thrown) => storedThrow.safeParse(thrown).success, DICE_WANTED);

const writtenFigures = (figures: Section['figures']) =>
  mapped(figures, ({ bounds }) =>
    ((bounds === 'dice' ? writtenThrow : bounds) as z.ZodType).transform(custom).optional(),
  );

export const sectionKeys = ({ figures, choices = {} }: Section) => ({
  figures: writtenFigures(figures),
  choices: mapped(choices, (choice) => choice.optional()),
});

export const generalEntry = (general: Section['figures']) =>
  z.strictObject(writtenFigures(general)).optional();

export const standardRules = <S extends Setup>({ catalogue, rulings }: Rulebook<S>) =>
  ({ catalogue, rulings: mapped(rulings, ({ standard }) => standard) }) as Judged<S>;

export function overrideRules<S extends Setup>(
  book: Rulebook<S>,
  before: Judged<S>,
  source: Source,
): Judged<S> {
  const written = source.at('catalogue');
  written.read(z.strictObject({ ...mapped(book.sections, () => readLater), general: readLater }).optional());
  const sections = mapped(book.sections, (section, id) =>
    overrideEntries(entriesIn(before.catalogue, id), written.at(id), section.what, () =>
      sectionKeys(section),
    ),
  );
  const general = {
    ...(before.catalogue as Catalogue).general,
    ...written.at('general').read(generalEntry(book.general)),
  };
  return {
    catalogue: { ...sections, general },
    rulings: { ...before.rulings, ...source.at('rulings').read(rulingsEntry(Object.keys(book.rulings))) },
  };
}

/** The keys that scenarios and rules files share. */
export const rulesKeys = (id: string) => ({
  name: name.optional(),
  ruleset: z.enum([id]).optional(),
  catalogue: readLater,
  rulings: readLater,
});

export function withRulesFile<S extends Setup>(
  book: Rulebook<S>,
  id: string,
  before: Judged<S>,
  file: Source | undefined,
): Judged<S> {
  if (!file) return before;
  refuseOtherKinds(file, 'a rules file');
  file.read(z.strictObject(rulesKeys(id)));
  return overrideRules(book, before, file);
}

/** Whatever figures the shipped entry has, and any others of its section. */
function storedFigures(figures: Section['figures'], shipped: object) {
  const stored = ({ bounds }: FigureKind) =>
    z.object({ value: bounds === 'dice' ? storedThrow : bounds, origin: z.enum(ORIGINS) });
  return z.strictObject(
    mapped(figures, (figure, key) => (key in shipped ? stored(figure) : stored(figure).optional())),
  );
}

export function storedCatalogue<S extends Setup>({ catalogue, sections, general }: Rulebook<S>) {
  const storedSection = ({ figures, choices }: Section, id: string) => {
    const shipped = entriesIn(catalogue, id);
    const [first, ...others] = shipped.map(([, entry]) =>
      z.object({
        ...choices,
        name,
        kind: z.literal(entry.kind),
        figures: storedFigures(figures, entry.figures),
      }),
    );
    const entry = z.discriminatedUnion('kind', [first!, ...others]);
    return z.object(Object.fromEntries(shipped.map(([key]) => [key, entry]))).catchall(entry);
  };
  return z.object({ ...mapped(sections, storedSection), general: storedFigures(general, catalogue.general) });
}
