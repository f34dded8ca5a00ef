// All that never changes about a bug in an encounter.

import { fromInches } from '../../../core/inches';
import type { Side } from '../../../core/side';
import { fullGauge, sheetsFor } from '../../../encounter/play/sheets';
import { firstWaveOf, waveOf } from '../../../encounter/play/state';
import { idsOf, recordOf } from '../../../encounter/records';
import { characterOf, costOf, namesOf, type Character } from '../army/character';
import type { Member } from '../army/party';
import type { Book } from '../catalogue/standard';
import { STATS, type Stat } from '../catalogue/traits';
import { trialOf, type Difficulty } from '../catalogue/trials';
import type { Setup, Sheet } from '../state/state';
import { armorTrial, gaugeOf } from './armor';

export const artOf = ({ species: { kind } }: Character): string =>
  kind === 'arachnid-queen' ? 'arachnid' : kind;

export const statTrial = (book: Book, { stats }: Character, stat: Stat, difficulty?: Difficulty) =>
  trialOf(book, [{ label: STATS[stat], value: stats[stat] }], difficulty);

function sheetOf(member: Member, side: Side, setup: Setup): Sheet {
  const isFirst = waveOf(member) === firstWaveOf(setup.parties[side]);
  const character = characterOf(member, setup);

  const radius = fromInches(character.species.figures.size.value / 2);

  const armor = gaugeOf(armorTrial(setup, character.stats.armor));
  return {
    ...character,
    name: member.name ?? character.species.name,
    art: artOf(character),
    side,
    member,
    radius,
    height: Math.max(60, radius),
    cost: costOf(character),
    gauges: [
      fullGauge('Life', setup.catalogue.general.life.value),
      { label: 'Armor target', value: armor, max: Math.max(1, armor) },
    ],
    knows: namesOf(character),
    begins: !isFirst ? 'waiting' : member.lurks ? 'lurking' : 'standing',
    trials: recordOf(idsOf(STATS), (stat) => statTrial(setup, character, stat)),
  };
}

export const sheetsOf = (setup: Setup): Sheet[] =>
  sheetsFor(setup.parties, (member, side) => sheetOf(member, side, setup));
