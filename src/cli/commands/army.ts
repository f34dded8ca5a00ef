import { counted } from '../../core/words';
import { loadArmy, type LoadedArmy } from '../../library/load';
import { hasParties, shelfOf } from '../../library/rulesets';
import { loadOptions, type RulesOption } from '../files';
import { columns, EXIT, report, type Printing } from '../output';

export type ArmyOptions = Printing & RulesOption;

const armyLines = ({ name, points, budget, models, roster }: LoadedArmy, verdict: string): string[] => [
  `${name}: ${points}${budget === null ? '' : ` of ${budget}`} points, ${counted(models, 'model')}, ${verdict}`,
  ...columns(
    roster.map((line) => [
      `  ${line.title}`,
      `${line.points}`.padStart(`${points}`.length),
      line.parts.join(', '),
    ]),
  ),
];

const partyLines = ({ name, ruleset, models, roster }: LoadedArmy, verdict: string): string[] => [
  `${name}: a party of ${models} for ${shelfOf(ruleset).title}, ${verdict}`,
  ...roster.flatMap(({ title, parts }) => [`  ${title}`, ...parts.map((part) => `    ${part}`)]),
];

export async function army(armyName: string, options: ArmyOptions): Promise<void> {
  const checked = await loadArmy(armyName, loadOptions(options));
  const { ruleset, problems } = checked;
  const legal = problems.length === 0;
  report(options, { ...checked, legal }, () => [
    ...(hasParties(ruleset) ? partyLines : armyLines)(checked, legal ? 'legal' : 'not legal'),
    ...(legal ? [] : ['', 'To mend:']),
    ...problems.map((problem) => `  - ${problem}`),
  ]);
  if (!legal) process.exitCode = EXIT.failed;
}
