// Making a rabbit, and its rolls away from a fight.

import { HOUSE, INFERRED, named } from '../../../encounter/manual';
import { code, heading, list, paragraph, table, term, text, type Chapter } from '../../../engine/manual';
import { attributeCost, formatDice, smellCost, stoneRange, STRENGTHS, swing, thrust } from '../army/tables';
import { GENERAL as g } from '../catalogue/general';
import { CLARITIES, HERBS, METHODS, SMELLS } from '../catalogue/herbs';
import { BASES, DIFFICULTIES, difficultyOf, SKILLS } from '../catalogue/skills';
import { TRAITS } from '../catalogue/traits';
import { cell, groupedBy, penalties } from './words';

const scores = Array.from({ length: STRENGTHS.most - STRENGTHS.least + 1 }, (_, at) => STRENGTHS.least + at);

const traits = Object.entries(TRAITS);

const skillGroups = groupedBy(
  Object.values(SKILLS).toSorted(
    (a, b) =>
      BASES.indexOf(a.base) - BASES.indexOf(b.base) ||
      DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty),
  ),
  (skill) => `${difficultyOf(skill)} ${skill.figures.untrained?.value}`,
);

export const rabbits: Chapter = {
  title: 'Rabbits',
  blocks: [
    paragraph`A rabbit has ${g.points} points to spend, and may gain up to ${g.disadvantages} more from disadvantages. The average rabbit has 10 in ST, DX, IQ and HT; one that fights needs ST ${g.leastSt} or more.`,
    table(
      ['Score', 'Cost', 'Thrust, by ST', 'Swing, by ST', 'Stone’s range, by ST'],
      scores.map((score) =>
        [
          score,
          attributeCost(score),
          formatDice(thrust(score)),
          formatDice(swing(score)),
          `${stoneRange(score)} yd`,
        ].map((each) => [String(each)]),
      ),
    ),
    list(
      text`${term('Hit points')} are HT. ${term('Speed')} is (DX + HT) / 4 + 1, and ${term('Move')} is Speed rounded down, less the level of encumbrance.`,
      text`${term('Dodge')} is Move, +1 with Brawling or +2 with Bunny-lash; or half DX, if that is better. Combat Reflexes then adds 1.`,
      text`${term('Encumbrance')} is in rabbit pounds, 40 to the pound. Its four levels start at 2, 4, 6 and 12 times ST, and 20 times ST cannot be carried.`,
      text`${term('Age')} is in months. A rabbit is adult at 12: each month short gives ${g.youth} points, and each month past 50 gives ${g.age}. It is 15 inches long at ST 10, and an inch more or less for each point.`,
    ),
    heading('Advantages and disadvantages'),
    paragraph`Every rabbit with two good eyes pays ${g.peripheral} for Peripheral Vision. Acute Smell costs ${[1, 2, 3, 4, 5, 6].map(smellCost).join(', ')} for its first six levels.`,
    table(
      ['Trait', 'Cost', 'Effect'],
      traits
        .filter(([, { barred }]) => !barred)
        .map(([id, trait]) => [named(id, trait), cell(trait.figures.cost), [trait.detail]]),
    ),
    ...[
      ...groupedBy(
        traits.filter(([, { barred }]) => barred),
        ([, { detail }]) => detail,
      ),
    ].map(([detail, group]) => paragraph`${term(detail)} ${group.map(([, { name }]) => name).join(', ')}.`),
    paragraph`${term('Phobias')} of monsters (${g.monsters} points), loud noise (${g.noise}), oceans (${g.oceans}) and crowds (${g.crowds}) are worth double${HOUSE} if severe. A monster is a large creature never met before, and five rabbits are a crowd. The game master may make any of the first three ${term('inborn')}: its points are then outside the limit, apart from the extra for a severe one, and buying it off costs its value plus ${g.immunity}.`,
    heading('Skills'),
    paragraph`Half a point buys a skill at 1 below its attribute if easy, 2 if average, 3 if hard and 4 if very hard. The cost doubles with each level, until each further level costs 8 for a physical skill, 2 for a mental one or 4 for a very hard one.${HOUSE} Only the difficulties of Brawling, Throwing, Bunny-lash and Herbary are printed. In a file a skill is written like ${code('fast-talk')}.`,
    table(
      ['Kind', 'Untrained', 'Skills'],
      [...skillGroups.values()].map((group) => {
        const { untrained } = group[0]!.figures;
        return [
          [difficultyOf(group[0]!)],
          untrained ? text`-${untrained}` : ['no'],
          [group.map(({ name }) => name).join(', ')],
        ];
      }),
    ),
    paragraph`Bunny-lash needs Brawling and Acrobatics, both${INFERRED} at ${g.lashNeeds}. Herbary needs Botany, and is based on IQ plus Acute Smell. Architecture is about burrows, and Meteorology is weather sense.`,
    heading('Seers and Empaths'),
    list(
      text`A ${term('Seer')} has ESP (${g.esp} points a level), Telepathy (${g.telepathy}) or both. Its ST is at most ${g.seerSt}, and it may not learn Brawling. With ESP it learns Foresight; with Telepathy, Glimpse, which can catch even a human’s motives, and Mind Shield.${HOUSE} Mind Shield alone (${g['mind-shield']}) does not make a Seer.`,
      text`An ${term('Empath')} has Empathy and Healing (${g.healing} points a level, up to power ${g.mostHealing}). It heals only rabbits, and cannot attack one. With Greater Animal Empathy it heals anything, and attacks nothing.`,
      text`A rabbit may be both, and then has the limits of both.`,
    ),
  ],
};

export const checks: Chapter = {
  title: 'Checks',
  blocks: [
    paragraph`Every roll is three dice, at or under a skill or attribute. A 3 or 4 always succeeds, and a 17 or 18 always fails.${HOUSE} A critical success is 3 or 4, 5 at skill 15, or 6 at skill 16; a critical failure is 18, 17 below skill 16, or a miss by 10.${HOUSE} A character’s sheet gives the exact odds of each check and rolls it. Working a device takes Engineering and then Mechanic.`,
    heading('Enthrallment'),
    paragraph`An ordinary story is one Bard roll. One meant to enthral takes half an hour and three rolls, at 0, -2 and -4. If the second or third is missed by 1 or 2, ten more minutes earn one more try at a further -1. Any other failure ends it.${INFERRED}`,
    paragraph`Average the three margins, rounding down. Each listener resists by making an IQ roll by at least that much, at -3 for a Maverick, a rabbit with no warren. One who fails serves the teller for an hour. An attack by the teller ends this, and an order that is very dangerous or out of character allows an IQ roll.`,
    heading('Herbary'),
    paragraph`The game master makes up to three rolls in secret. The product is good if the part and the method are right and the last roll passes;${INFERRED} otherwise it looks right, and does something else.`,
    list(
      text`${term('Identify it')}, at a penalty for smell (${penalties(SMELLS)}) and for clarity (${penalties(CLARITIES)}). Success gives an idea, a critical success the facts, and a critical failure a lie. A known herb is recognised from its description, or by a plain roll.`,
      text`${term('Find the part')}, at no penalty. Failure leaves a guess among five${HOUSE} parts, and a critical failure is a lie. A player who picks a part does not roll.`,
      text`${term('Prepare it')}, at the method’s penalty (${penalties(METHODS)}). A player who names the method halves that, rounding toward 0. A critical failure, or a failure by the wrong method, gives Poisonweed.${HOUSE}`,
    ),
    paragraph`The herb charts belong to the original game and are not used. Every part and method below is our own, as are Wildroot’s smell and clarity.`,
    table(
      ['Herb', 'Smell', 'Clarity', 'Part', 'Method', 'Effect'],
      Object.entries(HERBS).map(([id, herb]) => [
        named(id, herb),
        ...[herb.smell, herb.clarity, herb.part, herb.method, herb.effect].map((each) => [each]),
      ]),
    ),
  ],
};
