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

const SILENT_E = /^(advanc|charg|clos|detonat|edg|fir|giv|graz|hid|mak|mov|negat|pil|strik|tak|us)$/;

/** What a bot would be doing, as advice: "giving ground" becomes "give ground". */
export const imperativeOf = (doing: string): string =>
  doing.replace(/^(not )?(\w+)ing\b/, (_, not: string | undefined, stem: string) => {
    const verb = SILENT_E.test(stem) ? `${stem}e` : stem.replace(/([bmnpt])\1$/, '$1').replace(/^ly$/, 'lie');
    return not ? `do not ${verb}` : verb;
  });

/** A line under a name, unless it begins with that name already. */
export const headed = (name: string, line: string): string =>
  line.startsWith(`${name}: `) ? line : `${name}: ${line}`;

/** What an error says, without the name of its class. */
export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
