import { KEY_TO_MARKS } from '../../../encounter/manual';
import { paragraph, type Manual } from '../../../engine/manual';
import { MAKING } from './bugs';
import { FIGHTING, ROLLING } from './fighting';
import { FILES } from './files';

export const manual: Manual = {
  title: 'HiBRiD Insect World',
  preface: [
    paragraph`Life-sized insects live and die round a pond, with no magic and very few rules. The game is by the author of the HiBRiD role-playing system, who published it on the HiBRiD blog as “HiBRiD Things For Your Game #3”. Hivefront is unofficial, and is not endorsed by the author. This page says in our own words how it is played here.`,
    ...KEY_TO_MARKS,
  ],
  chapters: [MAKING, ROLLING, FIGHTING, FILES],
};
