import { useSignal } from '@preact/signals';
import type { Setting } from '../../../engine/army-kit';
import { ORIGIN_MEANINGS } from '../../../engine/figure';
import { SettingLine } from '../answer';

const MOST_SHOWN = 60;

interface Props {
  /** The likeliest first. */
  readonly settings: readonly Setting[];
  readonly chosen: Setting;
  readonly choose: (setting: Setting) => void;
}

export function SettingSearch({ settings, chosen, choose }: Props) {
  const search = useSignal('');
  const words = search.value.toLowerCase().split(/\s+/);
  const found = settings.filter(({ key, label, origin }) =>
    words.every((word) => `${label} ${key} ${origin}`.toLowerCase().includes(word)),
  );
  return (
    <fieldset>
      <legend>Figure or ruling</legend>
      <input
        aria-label="Search figures and rulings"
        placeholder="Search by name"
        autocomplete="off"
        value={search.value}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (found[0]) choose(found[0]);
        }}
      />
      <div class="found" role="group" aria-label="Figures and rulings found" tabIndex={0}>
        {found.slice(0, MOST_SHOWN).map((setting) => (
          <label key={setting.key}>
            <input
              type="radio"
              name="setting"
              checked={setting.key === chosen.key}
              onChange={() => choose(setting)}
            />
            <SettingLine setting={setting} />
          </label>
        ))}
        {found.length === 0 && <small>Nothing has that name.</small>}
        {found.length > MOST_SHOWN && <small>Search to see the other {found.length - MOST_SHOWN}.</small>}
      </div>
      <small>
        <strong>{chosen.label}.</strong> {ORIGIN_MEANINGS[chosen.origin]}.
      </small>
    </fieldset>
  );
}
