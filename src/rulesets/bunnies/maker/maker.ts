import type { Maker } from '../../../engine/maker';
import { kindOf } from '../army/character';
import type { Member } from '../army/party';
import { problemsOf } from '../army/problems';
import { sheetOf } from '../army/sheet';
import type { Judged } from '../catalogue/standard';
import { cardOf } from '../prompts/card';
import { checksOf } from './checks';
import { formOf } from './form';
import { blank, rolled } from './rolled';

export const maker: Maker<Judged, Member> = {
  blank,
  rolled,
  formOf,
  checksOf,
  sheetOf(member, rules) {
    const sheet = sheetOf(member, 0, rules.catalogue);
    return {
      kind: kindOf(member, rules.catalogue),
      art: sheet.art,
      card: cardOf(sheet, rules),
      problems: problemsOf(member, rules),
    };
  },
};
