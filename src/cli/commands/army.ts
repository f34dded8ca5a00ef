import { loadArmy } from '../../library/load';
import { loadOptions, type RulesOption } from '../files';
import { columns, EXIT, report, type Printing } from '../output';

export type ArmyOptions = Printing & RulesOption;

export async function army(armyName: string, options: ArmyOptions): Promise<void> {
  const checked = await loadArmy(armyName, loadOptions(options));
  const { name, points, budget, models, roster, problems } = checked;
  const legal = problems.length === 0;
  report(options, { ...checked, legal }, () => [
    `${name}: ${points}${budget === null ? '' : ` of ${budget}`} points, ${models} model${models === 1 ? '' : 's'}, ${legal ? 'legal' : 'not legal'}`,
    ...columns(
      roster.map((line) => [
        `  ${line.title}`,
        `${line.points}`.padStart(`${points}`.length),
        line.parts.join(', '),
      ]),
    ),
    ...(legal ? [] : ['', 'To mend:']),
    ...problems.map((problem) => `  - ${problem}`),
  ]);
  if (!legal) process.exitCode = EXIT.failed;
}
