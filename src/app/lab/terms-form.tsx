import { presetScenarios } from '../../library';
import { labelOf } from '../bots/names';
import { capitalised } from '../words';
import type { Desk } from './desk';
import { bound, Choice, Written } from './fields';

const OWN_FILE = 'own file';

interface Props {
  readonly desk: Desk;
  readonly attempt: (task: () => Promise<void>) => void;
}

/** Where the battles are fought, by whom, and on what dice. */
export function TermsForm({ desk, attempt }: Props) {
  const scenario = desk.scenario.value ?? '';
  const { game, tables } = desk.bench.value;
  return (
    <div class="terms">
      <Choice
        label="Played on"
        value={typeof scenario === 'string' ? scenario : OWN_FILE}
        options={[
          ['', 'Several tables, as even fights'],
          ...(typeof scenario === 'string' ? [] : [[OWN_FILE, scenario.name] as const]),
          ...presetScenarios().map((name) => [name, capitalised(name.replaceAll('-', ' '))] as const),
        ]}
        hint={scenario && game.rules.emptyScene(tables[0]).goal}
        choose={(name) => attempt(() => desk.setScenario(name || undefined))}
      />
      <Choice
        label="Played by"
        options={Object.keys(game.bots).map((bot) => [bot, labelOf(bot)])}
        {...bound(desk.bot)}
      />
      <Written label="Seed" text={desk.seed} form="seed" />
      <small>The same seed gives the same answer. A bot that looks ahead takes far longer.</small>
    </div>
  );
}
