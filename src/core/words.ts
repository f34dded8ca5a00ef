// Small pieces of English. None uses Intl, whose first use would add a sixth to a command's start.

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A whole number with its thousands marked. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** Such as "a, b or c". */
export const listed = (words: readonly string[], last: 'and' | 'or' = 'and'): string =>
  words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
