// The rolls on a character's sheet.

import type { Dice } from '../../../core/dice';
import { counted } from '../../../core/words';
import { totalOf } from '../../../encounter/modifiers';
import type { Check } from '../../../engine/maker';
import type { Modifier } from '../../../table/events';
import { powerOf, skillsOf, trainedIn } from '../army/character';
import { chanceOf } from '../army/odds';
import type { Member } from '../army/party';
import { sheetOf, type Sheet } from '../army/sheet';
import { RABBIT_SCALE, sizeBonus, stepsOf, stoneRange } from '../army/tables';
import { ATTRIBUTES } from '../catalogue/creatures';
import type { Catalogue, Judged } from '../catalogue/standard';
import { PHOBIAS } from '../catalogue/traits';
import { fears, nerveOf, noseOf } from '../mechanics/fright';
import { formatNeed } from '../mechanics/rolls';
import { DIFFICULTY, plus, rollAgainst, scale, singleCheck, skillParts, type Rolled } from './check-parts';
import { enthrallment } from './enthrallment';
import { herbary } from './herbary';

type After = (rolled: Rolled, dice: Dice) => string[];

const plain = (label: string, group: string, parts: readonly Modifier[], after?: After): Check =>
  singleCheck(label, group, [DIFFICULTY.knob], ([at]) => plus(parts, 'difficulty', DIFFICULTY.at(at)), after);

const CAUSES = {
  monsters: 'A monster',
  noise: 'A loud noise',
  oceans: 'The ocean',
  crowds: 'Five rabbits or more',
};

function fright(sheet: Sheet, { general }: Catalogue): Check {
  const phobias = PHOBIAS.filter((phobia) => fears(sheet, phobia));
  const cause = {
    label: 'Cause',
    options: ['A fright', ...phobias.map((phobia) => CAUSES[phobia])],
    usual: 0,
  };
  return singleCheck(
    'Fright Check',
    'Attributes',
    [DIFFICULTY.knob, ...(phobias.length > 0 ? [cause] : [])],
    ([at, which = 0]) =>
      nerveOf(sheet, general, phobias[which - 1] ?? null, plus([], 'difficulty', DIFFICULTY.at(at))),
    ({ margin }) => (margin < 0 ? [`It is frozen for ${counted(-margin, 'second')}.`] : []),
  );
}

function throwing({ st }: Sheet, skill: readonly Modifier[]): Check {
  const most = Math.max(1, stoneRange(st));
  const [range, size] = [
    scale('Range in yards', 1, most, Math.min(4, most)),
    scale('Target’s size in feet', 1, 8, 2),
  ];
  return singleCheck('Throw a stone', 'Feats', [range.knob, size.knob], ([yards, feet]) =>
    plus(plus(skill, 'size', sizeBonus(size.at(feet))), 'range', -stepsOf(RABBIT_SCALE * range.at(yards))),
  );
}

const COMPLEXITY = scale('Penalty for complexity', 0, 10, 0);

function device(engineering: readonly Modifier[], mechanic: readonly Modifier[]): Check {
  const steps = ([at]: readonly number[]) =>
    [engineering, mechanic].map((skill) => plus(skill, 'complexity', -COMPLEXITY.at(at)));
  const [first, second] = ['Working it out', 'Then using it'];
  return {
    label: 'Work a device',
    group: 'Feats',
    knobs: [COMPLEXITY.knob],
    odds: (settings) => ({
      chance: steps(settings).reduce((chance, parts) => chance * chanceOf(totalOf(parts)), 1),
      lines: steps(settings).map((parts, at) => `${at ? second : first} needs ${formatNeed(parts)}.`),
    }),
    roll(settings, dice) {
      const [thinking, doing] = steps(settings);
      const thought = rollAgainst(dice, thinking!);
      const done = thought.passed ? rollAgainst(dice, doing!) : null;
      return {
        passed: done?.passed ?? false,
        lines: [`${first}: ${thought.told}.`, ...(done ? [`${second}: ${done.told}.`] : [])],
      };
    },
  };
}

function sequelsOf(member: Member): Readonly<Partial<Record<string, After>>> {
  const onPass =
    (line: string): After =>
    ({ passed }) =>
      passed ? [line] : [];
  return {
    anthropology: onPass('It can tell what the humans will do, but not why.'),
    foresight: onPass('The Seer senses any danger that is near.'),
    glimpse: onPass('The Seer catches a glimpse of a motive, even a human’s.'),
    'mind-shield': onPass('Its mind stays closed.'),
    healing: ({ passed, grade }, dice) =>
      passed
        ? [`It restores up to ${powerOf(member, 'healing')} HP, for 1 Fatigue each.`]
        : [
            `It costs ${dice.roll(6)} Fatigue${grade === 'blunder' ? `, and does the patient ${dice.roll(6)} injury` : ''}.`,
          ],
  };
}

function rabbitChecks(sheet: Sheet, catalogue: Catalogue): Check[] {
  const { member, traits } = sheet;
  const partsOf = (id: string) => skillParts(member, id, catalogue)!;
  const sequels = sequelsOf(member);
  const untrained = Object.keys(catalogue.skills).filter(
    (id) => !trainedIn(member, id) && skillParts(member, id, catalogue),
  );
  const which = { label: 'Skill', options: untrained.map((id) => catalogue.skills[id]!.name), usual: 0 };
  const smells = !traits.includes('no-smell');
  const colorblind = traits.includes('colorblindness') ? catalogue.general.colorblind.value : 0;
  return [
    smells && plain('Smell', 'Attributes', noseOf(sheet)),
    fright(sheet, catalogue),
    ...skillsOf(member).map(([id]) =>
      plain(catalogue.skills[id]!.name, 'Skills', partsOf(id), sequels[catalogue.skills[id]!.kind]),
    ),
    untrained.length > 0 &&
      singleCheck('An untrained skill', 'Skills', [which, DIFFICULTY.knob], ([id = 0, at]) =>
        plus(partsOf(untrained[id]!), 'difficulty', DIFFICULTY.at(at)),
      ),
    plain('Tell a story', 'Stories', partsOf('bard')),
    enthrallment(partsOf('bard')),
    smells && herbary(Object.values(catalogue.herbs), partsOf('herbary'), colorblind),
    !traits.includes('one-forepaw') && throwing(sheet, partsOf('throwing')),
    device(partsOf('engineering'), partsOf('mechanic')),
  ].filter((check) => check !== false);
}

export function checksOf(member: Member, { catalogue }: Judged): Check[] {
  const sheet = sheetOf(member, 0, catalogue);
  return [
    ...ATTRIBUTES.map((key) =>
      plain(key.toUpperCase(), 'Attributes', [{ label: key.toUpperCase(), value: sheet[key] }]),
    ),
    ...(sheet.species ? [] : rabbitChecks(sheet, catalogue)),
  ];
}
