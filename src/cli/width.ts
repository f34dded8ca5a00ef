import { sumBy } from '../core/sums';

/** Built on first use, since these take milliseconds that plain text need not pay. */
function measurer(): (text: string) => number {
  const letters = new Intl.Segmenter();
  const wide =
    /^[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}]|\ufe0f/u;
  const unseen = /^[\p{M}\p{Cf}]+$/u;
  const cellsOf = (letter: string) => (unseen.test(letter) ? 0 : wide.test(letter) ? 2 : 1);
  return (text) => sumBy([...letters.segment(text)], ({ segment }) => cellsOf(segment));
}

let measure: ReturnType<typeof measurer> | undefined;

/** How many cells of a terminal this takes: two for an emoji or an East Asian letter, and none for an accent. */
export const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : (measure ??= measurer())(text);
