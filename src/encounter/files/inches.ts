// Any number in a file may carry an inch mark, which is dropped. Here that would read 2" as 2 m.

import * as z from 'zod';
import type { Source } from '../../files/source';

/** Nothing else can end a number that has been accepted. */
const INCH_MARK = /[^\d.]\.?$/;

/** `read` is what `source` has been read as. */
export function refuseInches(source: Source, read: unknown): void {
  if (typeof read === 'number') {
    const written = source.read(z.string().default(''));
    if (INCH_MARK.test(written))
      throw source.error(
        `This game does not measure in inches. Write ${written} in its own unit, as a bare number.`,
      );
  } else if (typeof read === 'object' && read !== null) {
    for (const [key, part] of Object.entries(read)) {
      // A catalogue is written flatter than it is kept.
      const from =
        key === 'figures' || key === 'value' ? source : source.at(Array.isArray(read) ? Number(key) : key);
      refuseInches(from, part);
    }
  }
}
