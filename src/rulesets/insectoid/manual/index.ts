import { ORIGIN_MEANINGS, type Origin } from '../../../engine/figure';
import {
  code,
  heading,
  list,
  paragraph,
  table,
  type Block,
  type Chapter,
  type Manual,
  type Text,
} from '../../../engine/manual';
import { RULINGS } from '../catalogue/rulings';
import { closeCombat, measuring, moving, shooting, sight, terrain, turn, victory } from './battle';
import { droids, footModels, limits, powers, specialists, vehicles } from './forces';
import { HOUSE_RULES } from './house-rules';
import { ownTables } from './own-tables';
import { READINGS, type Ruling } from './readings';

const meaningOf = (origin: Origin): Text => [{ mark: origin }, ` ${ORIGIN_MEANINGS[origin]}.`];

const reasons = (rulings: readonly Ruling[]): Block =>
  table(
    ['Ruling', 'Why'],
    rulings.map(([origin, rule, reason]) => [[`${rule} `, { mark: origin }], [reason]]),
  );

const rulings: Chapter = {
  title: 'Rulings',
  blocks: [
    heading('Switches'),
    paragraph`These are close calls, which a scenario or rules file can flip. The rest of this manual describes the usual settings.`,
    table(
      ['Switch', 'Usually', 'When it is on', 'Why it is set so'],
      Object.entries(RULINGS).map(([id, { standard, origin, rule, reason }]) => [
        [code(id)],
        [{ value: standard ? 'On' : 'Off', origin }],
        [rule],
        [reason],
      ]),
    ),
    ...Object.entries(READINGS).flatMap(([title, some]) => [heading(title), reasons(some)]),
    heading('House rules'),
    reasons(HOUSE_RULES),
  ],
};

const credits: Chapter = {
  title: 'Credits',
  blocks: [
    paragraph`The Insectoid supplement to LegoVerse is by Joe Brandt and Mik Burns. The words of this manual, the house rules and any mistakes are ours. Hivefront is unofficial, and is not endorsed by them or by any brick maker.`,
  ],
};

export const manual: Manual = {
  title: 'Insectoids v Humans',
  preface: [
    paragraph`Two armies of brick-built models fight over a tabletop, a unit at a time. Hivefront measures, rolls and keeps you to the rules, so you can play first and read later; the chapters as far as close combat are enough for a first battle.`,
    paragraph`The game comes from a supplement that leans on books we do not have, so we have filled the gaps. A letter after each figure says where it comes from:`,
    list(...(['printed', 'inferred', 'house'] as const).map(meaningOf)),
  ],
  chapters: [
    turn,
    measuring,
    moving,
    sight,
    shooting,
    closeCombat,
    footModels,
    specialists,
    droids,
    powers,
    vehicles,
    terrain,
    victory,
    limits,
    rulings,
    ownTables,
    credits,
  ],
};
