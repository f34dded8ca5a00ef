import { KEY_TO_MARKS } from '../../../encounter/manual';
import { paragraph, type Manual } from '../../../engine/manual';
import { dispositions, makingABug, skillsAndSpells } from './bugs';
import { files } from './files';
import { checks, fighting } from './play';
import { rulings } from './rulings';

export const manual: Manual = {
  title: 'Buggz',
  preface: [
    paragraph`Buggz is a role-playing game by Hector Rene' Segovia, about life-sized bugs who think, quarrel and work a little magic. Make a party, put it on the table, and learn before game night whether an encounter will kill it. Hivefront is unofficial, and this is our own account of the rules.`,
    ...KEY_TO_MARKS,
  ],
  chapters: [checks, fighting, makingABug, skillsAndSpells, dispositions, rulings, files],
};
