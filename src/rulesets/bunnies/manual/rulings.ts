import { HOUSE, INFERRED, PRINTED, switchTable } from '../../../encounter/manual';
import { heading, table, type Chapter, type Span } from '../../../engine/manual';
import { RULINGS } from '../catalogue/standard';

// prettier-ignore
const SETTLED: readonly (readonly [ruling: string, mark: Span, why: string])[] = [
  ['A cuff does 1d-5.', INFERRED, 'Read as 1 to 5 points, a harmless tap would do more than a bite.'],
  ['A level of encumbrance starts at its threshold.', PRINTED, 'The example of the apple holds no other way.'],
  ['A stone’s range rounds halves up.', PRINTED, 'The examples do.'],
  ['A rip halves Dodge, and PD is added afterwards.', INFERRED, 'It is the dodge that is hampered, not the hide.'],
  ['The damage bonuses of Brawling and Bunny-lash do not add.', INFERRED, 'Their bonuses to Dodge do not.'],
  ['Toughness gives DR, and no PD.', INFERRED, 'No figure for PD is given.'],
  ['A rip has no penalty and no roll to stay up, and reaches the vitals of any size of foe.', INFERRED, 'It has its own roll, and no limit is given.'],
  ['A victim may rip only once the holder has had another turn.', PRINTED, 'The two passages about it describe different turns.'],
  ['Breaking free repeats the injury, with no roll and no DR.', INFERRED, 'It is said to equal the first bite.'],
  ['A hold is declared with the bite, not after it.', HOUSE, 'It saves a question after every bite, and the holder can let go at no cost on its turn.'],
  ['A butt works up to ST 17.', HOUSE, 'The limit is given only as about 16 to 18.'],
  ['Size goes by hit points.', INFERRED, 'By ST, hawks and owls would be larger than the dog.'],
  ['Where HT and hit points differ, stun and death go by hit points, and rolls by HT.', INFERRED, 'Otherwise a bear would be as easy to stun as a rabbit.'],
  ['A rabbit is adult at 12 months, and ages from 50.', INFERRED, 'It keeps both ages that are given.'],
  ['Buying off an inborn phobia gives no refund.', INFERRED, 'It is bought as an advantage.'],
  ['A retry in Enthrallment counts its own margin, and a listener who ties resists.', INFERRED, 'The example shows the tie, and the rest is the narrowest reading.'],
  ['Identifying a herb only informs, and a guess at the part may be right.', INFERRED, 'Both a spoilt product and a guess are provided for.'],
  ['Skills work unchanged, and a Seer has only warnings, glimpses and a shield.', HOUSE, 'The notes on skills and the list of a Seer’s powers are missing.'],
  ['Points, jumps, the nose, venom, guns and a raptor’s lesser blow have our figures. There are no swarms.', HOUSE, 'They are left to other books.'],
  ['A critical hit only denies the dodge, and a failed Fright Check only freezes.', HOUSE, 'Their tables are in other books.'],
];

export const rulings: Chapter = {
  title: 'Rulings',
  blocks: [
    table(
      ['Ruling', 'Why'],
      SETTLED.map(([ruling, mark, why]) => [[ruling, mark], [why]]),
    ),
    heading('Switches'),
    ...switchTable(RULINGS),
  ],
};
