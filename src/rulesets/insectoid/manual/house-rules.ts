import type { Ruling } from './readings';

/** Rules of our own making. When one is added or changed, give its reason here and run `npm run docs:rules`. */
export const HOUSE_RULES: readonly Ruling[] = [
  [
    'house',
    'The turn limit, the score and the objectives are all ours.',
    'The supplement never says who wins. Ground near the centre scores so that one kill and a retreat is not enough.',
  ],
  [
    'house',
    'A model is in a zone when the centre of its base is.',
    'Large bases then gain nothing by their size.',
  ],
  [
    'house',
    'A tie for a zone to be held is settled by the usual score.',
    'Otherwise any battle that left the zone empty would be drawn.',
  ],
  [
    'house',
    'Any wall or building may be attacked, but a phase waits only for units with an enemy or an enemy’s base to attack.',
    'Some wall is nearly always in range, so no phase would ever pass by itself.',
  ],
  [
    'house',
    'A model stands only where its whole base is on one top.',
    'Its height is then never in doubt, for sight or for contact.',
  ],
  [
    'house',
    'A targeter helps only shooting.',
    'It is a gunsight, and would otherwise improve every blade as well.',
  ],
  [
    'house',
    'Each of a crew rolls for hesitation for himself, and a failure loses only his own attack.',
    'The printed roll is one man’s, and each of them has one attack.',
  ],
  [
    'house',
    'A flyer rams by diving on a spot.',
    'It passes over all else on its way, so it must pick where it comes down.',
  ],
  [
    'house',
    'A linked pair makes one hit of double damage.',
    'It fires on one roll, and armour counts once for each hit.',
  ],
  [
    'house',
    'A man who is run over and lives is knocked aside.',
    'The vehicle drives on, and two bases cannot share a spot.',
  ],
  [
    'house',
    'A ManDroid’s owner is asked about detonating only when the blast could reach the enemy or another of his ManDroids. He may also set it off at any of his own decisions between units.',
    'It may go off in any phase, but asking after every unit would stall the game.',
  ],
];
