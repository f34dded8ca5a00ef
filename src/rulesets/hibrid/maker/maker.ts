import type { Maker } from '../../../engine/maker';
import { buildOf, problemsOf } from '../army/build';
import type { Member } from '../army/party';
import { cardOf } from '../prompts/card';
import { sheetOf } from '../state/sheets';
import type { Setup } from '../state/state';
import { checksOf } from './checks';
import { formOf, writtenOut } from './form';
import { rolled } from './rolled';

export const maker: Maker<Setup, Member> = {
  blank({ catalogue }) {
    const bare = { count: 1, species: 'Beetle', powers: {} };
    return writtenOut(bare, buildOf(bare, catalogue));
  },
  rolled: ({ catalogue }, dice) => rolled(catalogue, dice),

  formOf,
  sheetOf(character, setup) {
    const sheet = sheetOf(character, 0, setup);
    return {
      kind: sheet.species,
      art: sheet.art,
      card: cardOf(sheet, setup),
      problems: problemsOf(character, setup.catalogue),
    };
  },
  checksOf: (character, setup) => checksOf(sheetOf(character, 0, setup), setup),
};
