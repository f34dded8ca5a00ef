// The three ways to print an answer: for a person, as JSON and as CSV.

import { stringify } from 'csv-stringify/sync';
import type { Pair } from '../core/side';
import { capitalised } from '../core/words';
import { PERIL_WORDS, PERILS, riskWords, type Risks } from '../lab/risk';
import { print, type Printing } from './output';

export interface Showing extends Printing {
  readonly csv?: boolean;
}

/** Of no use outside the program, or too long to be worth printing. */
const UNPRINTED = new Set(['fixture', 'deaths']);

type Row = Readonly<Record<string, string | number | null>>;

export interface Shown {
  readonly data: object;
  readonly rows: readonly Row[];
  lines(): readonly string[];
}

export function show({ json, csv }: Showing, shown: Shown): void {
  if (json)
    print([JSON.stringify(shown.data, (key, value: unknown) => (UNPRINTED.has(key) ? undefined : value))]);
  else if (!csv) print(shown.lines());
  else {
    // Only names are escaped: a negative number is no formula.
    const text = (value: string) => (/^[=+\-@\t\r＝＋－＠]/.test(value) ? `'${value}` : value);
    const columns = [...new Set(shown.rows.flatMap((row) => Object.keys(row)))];
    print([stringify([columns], { eof: false })]);
    print(shown.rows.map((row) => stringify([row], { columns, cast: { string: text }, eof: false })));
  }
}

/** A party's columns of CSV; none for an army. */
export const riskColumns = (risks: Risks | undefined, prefix = 'loses'): Row =>
  Object.fromEntries(
    (risks ? PERILS : []).flatMap((peril) => {
      const { chance, interval } = risks![peril];
      const key = prefix + capitalised(peril);
      return Object.entries({ [key]: chance, [`${key}Low`]: interval[0], [`${key}High`]: interval[1] });
    }),
  );

export const bothRiskColumns = (risks: Pair<Risks> | undefined): Row => ({
  ...riskColumns(risks?.[0]),
  ...riskColumns(risks?.[1], 'opponentLoses'),
});

/** The rows of a table of risks, after a gap; none if there are no parties. */
export function riskRows(
  heading: string,
  rows: readonly (readonly [string, Risks | undefined])[],
): string[][] {
  const known = rows.flatMap(([label, risks]) =>
    risks ? [[label, ...PERILS.map((peril) => riskWords(risks[peril]))]] : [],
  );
  return known.length > 0 ? [[''], [heading, ...PERILS.map((peril) => PERIL_WORDS[peril])], ...known] : [];
}
