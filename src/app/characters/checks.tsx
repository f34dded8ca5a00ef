// Rolls outside combat: choose one, see its odds, and roll.

import { useSignal } from '@preact/signals';
import { formatChance } from '../../core/odds';
import type { Check } from '../../engine/maker';
import { freshDice, type PartyDesk } from './desk';

const LONGEST_HISTORY = 6;

interface Rolled {
  readonly title: string;
  readonly passed: boolean;
  readonly lines: readonly string[];
}

const keyOf = ({ group, label }: Check): string => `${group}: ${label}`;

export function Checks({ desk }: { desk: PartyDesk }) {
  const { game, character } = desk;
  const chosen = useSignal('');
  /** By name, so that a difficulty stays as it is from one check or character to the next. */
  const turned = useSignal<Readonly<Record<string, string>>>({});
  const history = useSignal<readonly Rolled[]>([]);

  const checks = game.maker.checksOf(character, game.setup);
  const check = checks.find((each) => keyOf(each) === chosen.value) ?? checks[0];
  if (!check) return null;
  const settings = check.knobs.map(({ label, options, usual }) => {
    const at = options.findIndex((option) => option === turned.value[label]);
    return at < 0 ? usual : at;
  });
  const { chance, lines } = check.odds(settings);

  const roll = () => {
    const title = `${game.nameOf(character)}, ${check.label} (${formatChance(chance)})`;
    history.value = [{ title, ...check.roll(settings, freshDice()) }, ...history.value].slice(
      0,
      LONGEST_HISTORY,
    );
  };

  return (
    <details class="checks">
      <summary>Roll a check outside combat</summary>
      <div class="knobs">
        <label>
          Check
          <select value={keyOf(check)} onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}>
            {[...new Set(checks.map(({ group }) => group))].map((group) => (
              <optgroup key={group} label={group}>
                {checks
                  .filter((each) => each.group === group)
                  .map((each) => (
                    <option value={keyOf(each)}>{each.label}</option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
        {check.knobs.map(({ label, options }, index) => (
          <label key={label}>
            {label}
            <select
              value={options[settings[index]!]}
              onChange={({ currentTarget }) =>
                (turned.value = { ...turned.value, [label]: currentTarget.value })
              }
            >
              {options.map((option) => (
                <option value={option}>{option}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <div class="odds">
        <p aria-live="polite">
          <b>{formatChance(chance)}</b> to pass
        </p>
        <small>{lines.join('\n')}</small>
        <button class="primary" onClick={roll}>
          Roll
        </button>
      </div>
      <ol aria-label="Rolls" aria-live="polite">
        {history.value.map((rolled) => (
          <li key={rolled} data-passed={rolled.passed}>
            <strong>{rolled.passed ? 'Passed' : 'Failed'}</strong> {rolled.title}
            <small>{rolled.lines.join('\n')}</small>
          </li>
        ))}
      </ol>
    </details>
  );
}
