// A party file: a name, and a line for each character or group of alike creatures.

import * as z from 'zod';
import { sumBy } from '../../core/sums';
import { LARGEST_TABLE, lengthBetween, name, wholeBetween } from '../../files/bounds';
import { refuseOtherKinds, type Source } from '../../files/source';
import { MOST_CREATURES, type Member, type Party, type Setup } from '../play/state';
import { recordOf } from '../records';
import { inRoleOf } from './roles';
import type { Judged, PartyOf, Rulebook } from './rulebook';

/** `member` and `party` are the keys that the game adds to each. */
export const partyEntry = <Member extends z.ZodRawShape, Own extends z.ZodRawShape>(
  id: string,
  member: Member,
  party: Own,
) =>
  z.strictObject({
    ruleset: z.enum([id]).default(id),
    name: name.default('Party'),
    ...party,
    members: z
      .array(
        z.strictObject({
          name: name.optional(),
          count: wholeBetween(1, MOST_CREATURES).default(1),
          at: z.array(lengthBetween(0, LARGEST_TABLE)).length(2).optional(),
          lurks: z.boolean().optional(),
          ...member,
        }),
      )
      .min(1)
      .max(MOST_CREATURES),
  });

/** A key that gives a value to any of these ids, such as a level to each skill. */
export const someOf = <Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) =>
  z.strictObject(recordOf(keys, () => value.optional())).optional();

const titled = (who: string, { count }: Member): string => (count > 1 ? `${count} x ${who}` : who);

export const headcount = ({ members }: Party): number => sumBy(members, ({ count }) => count);

export function readParty<S extends Setup>(book: Rulebook<S>, rules: Judged<S>, source: Source): PartyOf<S> {
  refuseOtherKinds(source, 'an army');
  const party = source.read(book.party(rules.catalogue));
  if (headcount(party) > MOST_CREATURES)
    throw source.at('members').error(`A party is over its limit of ${MOST_CREATURES} creatures.`);
  return source.has('name') ? party : { ...party, name: nameAfter(book, rules, party) };
}

function nameAfter<S extends Setup>(book: Rulebook<S>, rules: Judged<S>, { members }: PartyOf<S>): string {
  const [first, ...others] = members.map((member) =>
    titled(member.name ?? book.describe(member, rules).kind, member),
  );
  const joined = others.length === 0 ? first : `${first} and ${others.length === 1 ? others[0] : 'others'}`;
  return name.safeParse(joined).data ?? 'Party';
}

/** A side of a scenario, or the party that has been put in its place. */
export function readSide<S extends Setup>(book: Rulebook<S>, rules: Judged<S>, side: Source): PartyOf<S> {
  const party = readParty(book, rules, side.army());
  const replaced = side.replacedArmy();
  return replaced ? inRoleOf(party, readParty(book, rules, replaced)) : party;
}

export const rosterOf = <S extends Setup>(book: Rulebook<S>, rules: Judged<S>, { members }: PartyOf<S>) =>
  members.map((member) => {
    const { kind, cost, parts } = book.describe(member, rules);
    const who = member.name ? `${member.name} (${kind})` : kind;
    return { title: titled(who, member), points: cost * member.count, parts };
  });

export const costOf = <S extends Setup>(book: Rulebook<S>, rules: Judged<S>, party: PartyOf<S>): number =>
  sumBy(rosterOf(book, rules, party), ({ points }) => points);

export const problemsOf = <S extends Setup>(
  book: Rulebook<S>,
  rules: Judged<S>,
  { members }: PartyOf<S>,
): string[] =>
  members.flatMap((member) =>
    book
      .problemsOf(member, rules)
      .map((problem) => `${member.name ?? book.describe(member, rules).kind}: ${problem}`),
  );
