// The rolls on a bug's sheet, for use outside a fight.

import type { Dice } from '../../../core/dice';
import { signed } from '../../../core/words';
import { formatThrow, rollThrow } from '../../../encounter/throws';
import type { Check, Knob } from '../../../engine/maker';
import { characterOf, statDice, type Character } from '../army/character';
import type { Member } from '../army/party';
import { GENERAL_ROWS } from '../catalogue/general';
import type { Book } from '../catalogue/standard';
import { SKILLS, SPELLS, STATS, type Skill, type Spell } from '../catalogue/traits';
import {
  DIFFICULTIES,
  oddsLine,
  passes,
  resultOf,
  rollIn,
  rollOf,
  rollTrial,
  trialOf,
  type Difficulty,
  type Trial,
} from '../catalogue/trials';
import { oddsAgainst } from '../mechanics/dispositions';
import { statTrial } from '../mechanics/sheets';

/** The rolls that must all pass, each with what it decides; or why there is no hope. */
type Steps = readonly (readonly [what: string, trial: Trial])[] | string;

type Settings = readonly number[];

function check(
  group: string,
  label: string,
  knobs: readonly Knob[],
  stepsOf: (settings: Settings) => Steps,
  outcome?: (settings: Settings, dice: Dice) => string,
): Check {
  return {
    label,
    group,
    knobs,
    odds(settings) {
      const steps = stepsOf(settings);
      if (typeof steps === 'string') return { chance: 0, lines: [steps] };
      return {
        chance: steps.reduce((all, [, { chance }]) => all * chance, 1),
        lines: steps.map(([what, trial]) => oddsLine(what, trial)),
      };
    },
    roll(settings, dice) {
      const steps = stepsOf(settings);
      if (typeof steps === 'string') return { passed: false, lines: [steps] };
      const lines: string[] = [];
      const passed = steps.every(([, trial]) => {
        const face = rollTrial(dice, trial);
        lines.push(`Rolled ${rollIn(rollOf(trial, face))}`);
        return passes(resultOf(trial, face));
      });
      return { passed, lines: passed && outcome ? [...lines, outcome(settings, dice)] : lines };
    },
  };
}

/** A check at a difficulty, which is its last knob. The d20 has none to choose. */
function graded(
  book: Book,
  group: string,
  label: string,
  stepsOf: (difficulty: Difficulty | undefined, settings: Settings) => Steps,
  knobs: readonly Knob[] = [],
  outcome?: Parameters<typeof check>[4],
): Check {
  const options = DIFFICULTIES.map(
    (id) => `${GENERAL_ROWS[id].label} (${signed(book.catalogue.general[id].value)})`,
  );
  const all = book.rulings.d20
    ? knobs
    : [...knobs, { label: 'Difficulty', options, usual: DIFFICULTIES.indexOf('average') }];
  return check(
    group,
    label,
    all,
    (settings) => stepsOf(DIFFICULTIES[settings[knobs.length] ?? -1], settings),
    outcome,
  );
}

const SEASON: Knob = { label: 'Season', options: ['Spring to autumn', 'Winter'], usual: 0 };

function skillCheck(book: Book, character: Character, skill: Skill): Check {
  const { name, stat } = SKILLS[skill];
  const stepsOf = (difficulty: Difficulty | undefined, [season]: Settings): Steps => {
    if (skill === 'scrounge-food' && season === 1) return 'There is nothing to find in winter.';
    const own = ['Passes', statTrial(book, character, stat, difficulty)] as const;
    return skill === 'intimidate' ? [own, ['The target then runs', oddsAgainst(book, 'rout')]] : [own];
  };
  return graded(book, 'Skills', name, stepsOf, skill === 'scrounge-food' ? [SEASON] : []);
}

function spellCheck(book: Book, character: Character, spell: Spell): Check {
  const { growth, heal, exoskeleton } = book.catalogue.general;
  const changes = [-3, -2, -1, 1, 2, 3].map((thirds) => Math.round((growth.value * thirds) / 3));
  const size: Knob = {
    label: 'Change of size',
    options: changes.map((change) => `${signed(change)}%`),
    usual: 5,
  };
  const amount =
    (what: string, { value }: typeof heal) =>
    (_settings: Settings, dice: Dice) =>
      `${what} ${rollThrow(dice, value)}, on ${formatThrow(value)}`;
  const outcomes: Partial<Record<Spell, Parameters<typeof check>[4]>> = {
    'plant-growth': ([place = size.usual]) =>
      `The plant is now ${100 + changes[place]!}% of its natural size`,
    heal: amount('Life regained:', heal),
    'magical-exoskeleton': amount('Armor added:', exoskeleton),
  };
  return graded(
    book,
    'Spells',
    SPELLS[spell].name,
    (difficulty) => [['Works', statTrial(book, character, 'manna', difficulty)]],
    spell === 'plant-growth' ? [size] : [],
    outcomes[spell],
  );
}

function dispositionChecks(book: Book, { species }: Character): Check[] {
  return species.dispositions.map((id) => {
    const [label, steps] = {
      loyalty: ['Break Loyalty', [['Breaks it', oddsAgainst(book, 'loyalty')]]],
      paranoia: ['Master Paranoia', [['Joins the fight', oddsAgainst(book, 'paranoia')]]],
      'short-fused': ['Throw a punch', [['Its temper goes', oddsAgainst(book, 'temper')]]],
      'social-stigma': ['Be trusted', 'Nobody takes the word of a bug with Social Stigma.'],
    }[id] as [string, Steps];
    return check('Dispositions', label, [], () => steps);
  });
}

export function checksOf(member: Member, book: Book): Check[] {
  const character = characterOf(member, book);
  const { species, skills, spells } = character;
  const plain = (label: string, value: number | undefined) =>
    value
      ? [
          graded(book, 'Stats', label, (difficulty) => [
            ['Passes', trialOf(book, [{ label, value }], difficulty)],
          ]),
        ]
      : [];
  return [
    ...statDice(species).flatMap(([stat]) => plain(STATS[stat], character.stats[stat])),
    ...plain('Fly', species.figures.fly?.value),
    ...plain('Jump', species.figures.jump?.value),
    ...skills.map((skill) => skillCheck(book, character, skill)),
    ...(skills.includes('magic-use') ? spells : []).map((spell) => spellCheck(book, character, spell)),
    ...dispositionChecks(book, character),
  ];
}
