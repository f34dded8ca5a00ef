// A legal bug, with every choice left to the dice.

import { pick, type Dice } from '../../../core/dice';
import { recordOf } from '../../../encounter/records';
import { problemsOf } from '../army/build';
import type { Member } from '../army/party';
import { HIGHEST } from '../catalogue/bounds';
import { POWER_KINDS } from '../catalogue/powers';
import type { Catalogue } from '../catalogue/standard';
import { ATTRIBUTES, RANKS, SENSE_IDS, SKILL_IDS } from '../catalogue/traits';

const NAMES =
  'Burr Chitter Clack Dapple Fidget Flick Gnash Husk Midge Mote Nettle Pip Rasp Sedge Skitter Tansy Thrum Whirr'.split(
    ' ',
  );

export function rolled(catalogue: Catalogue, dice: Dice): Member {
  const stock = pick(dice, Object.values(catalogue.bugs));
  const attributes = recordOf(ATTRIBUTES, () => 0);
  for (let point = 0; point < catalogue.general['attribute-points'].value; point++) {
    const open = ATTRIBUTES.filter((id) => attributes[id] < HIGHEST);
    attributes[pick(dice, open)]++;
  }
  const left: number[] = [...RANKS];
  let character: Member = {
    name: pick(dice, NAMES),
    count: 1,
    species: stock.name,
    sense: pick(dice, SENSE_IDS),
    attributes,
    ranks: recordOf(SKILL_IDS, () => left.splice(dice.roll(left.length) - 1, 1)[0]!),
    powers: {},
  };
  /** With one more grade of a power, if that is allowed. */
  const improved = (id: string): Member[] => {
    const grade = (new Map(Object.entries(character.powers!)).get(id) ?? 0) + 1;
    const after = { ...character, powers: { ...character.powers, [id]: grade } };
    return grade <= HIGHEST && problemsOf(after, catalogue).length === 0 ? [after] : [];
  };
  // First what its species is known for, so that a dragonfly flies.
  for (const id of POWER_KINDS) if (stock.figures[id]?.value) character = improved(id)[0] ?? character;
  for (;;) {
    const choices = POWER_KINDS.flatMap(improved);
    if (choices.length === 0) return character;
    character = pick(dice, choices);
  }
}
