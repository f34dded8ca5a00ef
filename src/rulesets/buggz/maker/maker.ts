import type { Maker } from '../../../engine/maker';
import { characterOf } from '../army/character';
import { problemsOf } from '../army/problems';
import type { Member } from '../army/party';
import type { Book } from '../catalogue/standard';
import { artOf } from '../mechanics/sheets';
import { cardOf } from '../prompts/card';
import { checksOf } from './checks';
import { formOf } from './form';
import { rolled, unrolled } from './rolled';

export const maker: Maker<Book, Member> = {
  blank: (book) => unrolled('ant', book),
  rolled,
  formOf,
  sheetOf(member, book) {
    const character = characterOf(member, book);
    return {
      kind: character.species.name,
      art: artOf(character),
      card: cardOf(member, book),
      problems: problemsOf(member, book),
    };
  },
  checksOf,
};
