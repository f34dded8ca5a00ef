import { signal } from '@preact/signals';
import { capitalised } from '../../../core/words';
import type { Setting } from '../../../engine/army-kit';
import { valuesIn, whatIf, type WhatIf } from '../../../lab/what-if';
import { spoken, swing } from '../../../lab/wording';
import { Answer } from '../answer';
import { ArmySelect, Opponents } from '../army-fields';
import { Behind } from '../behind';
import { BAR_NOTE, Chart, EstimateChart, inPoints, toldOf } from '../chart';
import type { Desk } from '../desk';
import { lengthField, TextField } from '../fields';
import type { Estimate, Scale } from '../plots';
import type { Question } from '../question';
import { RiskSheet } from '../risks';
import type { Run } from '../run';
import { Tallies } from '../scores';
import { SettingSearch } from './setting-search';

const CHANGES: Scale = {
  label: 'Change in score, in percentage points',
  mark: { value: 0, label: 'no change' },
  tick: (share) => (share > 0 ? '+' : '') + inPoints(share),
  format: swing,
};

function Drawing({ setting, baseline, points }: WhatIf) {
  const title = `What if “${setting.label}” were different?`;
  const whose = `For ${baseline.army} against ${baseline.opponent}, on the same dice.`;
  const rows = points.map(({ value, difference, interval }) => ({
    label: value,
    value: difference,
    interval,
  }));
  const now: Estimate = { label: setting.value, value: 0, interval: [0, 0] };
  const line = [now, ...rows.filter(({ label }) => Number(label) !== Number(now.label))];
  if (rows.length === 1 || line.some(({ label }) => Number.isNaN(Number(label)))) {
    const named = rows.map((row) => ({
      ...row,
      label: `From ${spoken(setting.value)} to ${spoken(row.label)}`,
    }));
    return <EstimateChart title={title} note={`${whose} ${BAR_NOTE}`} rows={named} scale={CHANGES} />;
  }
  line.sort((a, b) => Number(a.label) - Number(b.label));
  return (
    <Chart
      title={title}
      note={`${whose} At each dot, the truth lies in the band 19 times in 20.`}
      told={toldOf(line, CHANGES)}
      draw={({ curve }, width) => curve(line, setting.label, Number(now.label), CHANGES, width)}
    />
  );
}

function View({ answer, run }: { answer: WhatIf; run: Run }) {
  const { setting, baseline, points } = answer;
  const rows = [
    { label: `${spoken(setting.value)}, as it stands`, matchup: baseline, more: ['–'] },
    ...points.map(({ value, matchup, difference, interval }) => ({
      label: spoken(value),
      matchup,
      more: [`${swing(difference)} (${interval.map(swing).join(' to ')})`],
    })),
  ];
  return (
    <Answer run={run} answer={answer}>
      <Drawing {...answer} />
      <Tallies
        run={run}
        caption={`Results for ${baseline.army}`}
        headings={[setting.label, 'Change']}
        rows={rows}
      />
      <RiskSheet
        heading={setting.label}
        rows={rows.map(({ label, matchup }) => ({ label, risks: matchup.risks?.[0] }))}
      />
      <Behind
        run={run}
        usual={points[0]!.matchup}
        about={(shown) => `, with “${setting.label}” ${rows.find(({ matchup }) => matchup === shown)?.label}`}
      />
    </Answer>
  );
}

const isRuling = ({ key }: Setting): boolean => key.startsWith('rulings.');

/** A ruling's opposite, or a step each way from a number or from a number of dice. */
function suggested(setting: Setting): string {
  if (isRuling(setting)) return String(setting.value !== 'true');
  const [, first, rest] = /^([\d.]+)(.*)$/.exec(setting.value) ?? ['', '0', ''];
  const now = Number(first);
  const step = Number.isInteger(now) ? Math.max(1, Math.round(now / 4)) : now / 2;
  return [now - step, now + step]
    .flatMap((value) => (value > 0 ? `${Number(value.toFixed(2))}${rest}` : []))
    .join(', ');
}

export function whatIfQuestion(desk: Desk): Question<WhatIf> {
  const army = signal(desk.usual[0].id);
  const against = signal<readonly string[]>(desk.priced ? [desk.usual[1].id] : []);
  const whose = capitalised(desk.words.army);
  const { length, LengthField } = lengthField('value');

  /** Those that bear on the armies chosen come first. */
  function settings(): Setting[] {
    const { kit, table } = desk;
    const armies: unknown[] = [army.value, ...against.value].flatMap((id) => desk.entry(id)?.army ?? []);
    if (!desk.priced && against.value.length === 0) armies.push(...desk.bench.value.field(0));
    const all = [armies, undefined].flatMap((some) => [
      ...kit.rulingsOf(table, some),
      ...kit.figuresOf(table, some),
    ]);
    return [...new Map(all.map((each) => [each.key, each])).values()];
  }

  const key = signal('');
  const values = signal('');
  const chosen = (all = settings()) => all.find((each) => each.key === key.value) ?? all[0]!;
  function choose(setting: Setting): void {
    key.value = setting.key;
    values.value = suggested(setting);
  }
  choose(chosen());

  return {
    id: 'what-if',
    name: 'What if',
    asks: 'What if this figure or ruling were different?',
    promise: [
      'The same battles are played on the same dice, as things stand and with your change, so that luck all but cancels out.',
      `You get the change in the ${desk.words.army}’s score and how sure it is. Give a range of values, and you get a curve.`,
    ],
    action: 'Try it',
    take: ([id]) => void (army.value = id!),
    Form() {
      const all = settings();
      const setting = chosen(all);
      return (
        <>
          <fieldset>
            <legend>{whose}</legend>
            <ArmySelect desk={desk} label={whose} id={army.value} choose={(id) => (army.value = id)} />
          </fieldset>
          <Opponents desk={desk} ids={against} />
          <SettingSearch settings={all} chosen={setting} choose={choose} />
          {isRuling(setting) ? (
            <p>
              It is {spoken(setting.value)}, and will be tried <strong>{spoken(suggested(setting))}</strong>.
            </p>
          ) : (
            <TextField
              label={`Values to try in place of ${setting.value}`}
              hint="One value, several such as 3, 5, 8, or a range such as 2..6 (or 2..10/2, in steps of 2)."
              text={values}
              form="free"
            />
          )}
          <LengthField />
        </>
      );
    },
    inquiry() {
      const [own] = desk.armies([army.value]);
      const setting = chosen();
      const asked = {
        army: own,
        against: desk.armiesOrField(against.value, desk.kit.costOf(own, desk.table)),
        setting,
        values: valuesIn(isRuling(setting) ? '' : values.value, setting),
        length: length(),
      };
      const { revise } = desk.bench.value;
      return (study, follow) => whatIf(study, asked, revise, follow);
    },
    View,
  };
}
