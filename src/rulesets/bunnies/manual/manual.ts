import { KEY_TO_MARKS } from '../../../encounter/manual';
import { paragraph, type Manual } from '../../../engine/manual';
import { creatures, encounters } from './encounters';
import { files } from './files';
import { checks, rabbits } from './rabbits';
import { rulings } from './rulings';

export const manual: Manual = {
  title: 'Bunnies & Burrows for GURPS',
  preface: [
    paragraph`A game of clever rabbits in a world of things that eat them. It follows Steffan O’Sullivan’s conversion of Bunnies & Burrows to GURPS Third Edition. Hivefront is unofficial, and is not endorsed by him or by the makers of either game. These are our own words, and only as much GURPS as an encounter needs.`,
    ...KEY_TO_MARKS,
    paragraph`Printed means in the conversion or in GURPS. Whatever we could not confirm for the Third Edition is marked as house.`,
  ],
  chapters: [rabbits, checks, encounters, creatures, rulings, files],
};
