import { labelOf } from '../bots/names';
import type { Desk } from './desk';
import { bound, Choice, TextField } from './fields';
import { ScenarioChoice } from './scenario-choice';

interface Props {
  readonly desk: Desk;
  readonly withScenario: boolean;
  readonly attempt: (task: () => Promise<void>) => void;
}

/** Where the battles are fought, by whom, and on what dice. */
export function TermsForm({ desk, withScenario, attempt }: Props) {
  const { game, kit } = desk.bench.value;
  const usual = kit.tables.length > 1 ? 'Several tables' : 'The usual table';
  return (
    <div class="terms">
      {withScenario && (
        <div class="whole">
          <ScenarioChoice
            desk={desk}
            label="Played on"
            none={desk.priced ? `${usual}, as even fights` : usual}
            attempt={attempt}
          />
        </div>
      )}
      <Choice
        label="Played by"
        options={Object.keys(game.bots).map((bot) => [bot, labelOf(bot)])}
        {...bound(desk.bot)}
      />
      <TextField label="Seed" text={desk.seed} form="seed" />
      <small>The same seed gives the same answer. A bot that looks ahead takes far longer.</small>
    </div>
  );
}
