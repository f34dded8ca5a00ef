// What every answer has round it: its verdict, its warnings, and what it rests on.

import type { ComponentChildren } from 'preact';
import { counted } from '../../core/words';
import type { Setting } from '../../engine/army-kit';
import type { Basis } from '../../lab/study';
import { spoken } from '../../lab/wording';
import { labelOf } from '../bots/names';
import { Footnote } from './chart';
import type { Run } from './run';

const Settings = ({ title, settings }: { title: string; settings: readonly Setting[] }) =>
  settings.length === 0 ? null : (
    <>
      <h4>{title}</h4>
      <ul class="settings">
        {settings.map((setting) => (
          <li>
            <SettingLine setting={setting} />
          </li>
        ))}
      </ul>
    </>
  );

export const SettingLine = ({ setting: { label, value, origin } }: { setting: Setting }) => (
  <>
    <span>{label}</span> <strong>{spoken(value)}</strong> <em>{origin}</em>
  </>
);

interface Props {
  readonly run: Run;
  readonly answer: { readonly verdict: string; readonly warnings?: readonly string[]; readonly basis: Basis };
  /** Said in place of the bot, tables and seed, where no battle is played. */
  readonly method?: string;
  readonly children: ComponentChildren;
}

export function Answer({ run, answer: { verdict, warnings = [], basis }, method, children }: Props) {
  const { bots, tables, seed, figures, rulings } = basis;
  const played = `${labelOf(bots[0])} on both sides; ${tables.join(', ')}; seed ${seed}.`;
  const battles = `${counted(run.progress.value.battles, 'battle')}. `;
  return (
    <Footnote.Provider value={`Hivefront. ${method ?? battles + played}`}>
      <p class="conclusion" data-settled={!run.running}>
        {verdict}
      </p>
      {warnings.map((warning) => (
        <p class="warning">{warning}</p>
      ))}
      <details class="basis">
        <summary>
          <strong>What this rests on.</strong> {method ?? played}
        </summary>
        {!method && (
          <p>
            Battles are played in pairs on one seed, with the sides swapped. A score is the share won, a draw
            counting half, and the range beside it holds the true figure 19 times in 20. It measures how this
            bot fares with each side; a person may do better with some.
          </p>
        )}
        <Settings title="Rulings involved" settings={rulings} />
        <Settings title="Figures involved that the rules do not print" settings={figures} />
      </details>
      {children}
    </Footnote.Provider>
  );
}
