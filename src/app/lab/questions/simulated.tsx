// The answer to a simulation: how it went for each side, and battles to watch.

import { SIDES } from '../../../core/side';
import { capitalised, counted, grouped } from '../../../core/words';
import { PERIL_WORDS, PERILS, risksSentence } from '../../../lab/risk';
import type { Basis } from '../../../lab/study';
import type { Summary } from '../../../lab/summary';
import { FATES, type Fate } from '../../../lab/tally';
import { percent, percentRange, turnsIn } from '../../../lab/wording';
import { labelOf } from '../../bots/names';
import { TaskButton } from '../../parts/task-button';
import { Answer } from '../answer';
import { BAR_NOTE, EstimateChart, SCORES } from '../chart';
import { RiskSheet } from '../risks';
import type { Run } from '../run';
import { Errors, Headings, Sheet } from '../scores';

export interface Simulated extends Summary {
  readonly setup: unknown;
  readonly basis: Basis;
}

function verdictOf({ score, interval, risks }: Summary, own: string, other: string): string {
  if (score === null || !interval) return 'No battle has finished.';
  if (risks) return risksSentence(own, risks[0]);
  return `${own} scores ${percent(score)} (${percentRange(interval)}) against ${other}.`;
}

export function View({ answer, run }: { answer: Simulated; run: Run }) {
  const { setup, basis, battles, wins, draws, score, interval, risks, examples, meanTurns } = answer;
  const { bench, bot, seed } = run.terms;
  const scene = bench.game.rules.emptyScene(setup);
  const [own, other] = [scene.sides[0].name, scene.sides[1].name];
  const method = `${counted(battles, 'battle')} of ${scene.title}: ${own} against ${other}. ${labelOf(bot)} on both sides; seed ${seed}.`;
  return (
    <Answer run={run} answer={{ verdict: verdictOf(answer, own, other), basis }} method={method}>
      <Errors {...answer} />
      {score !== null && interval && (
        <>
          <EstimateChart
            title={`${own} against ${other}`}
            note={`A draw counts as half a win. ${BAR_NOTE}`}
            scale={risks ? { ...SCORES, label: 'Chance', span: [0, 1] } : SCORES}
            rows={[
              { label: 'Wins', value: score, interval },
              ...(risks ? PERILS : []).map((peril) => {
                const { chance, interval } = risks![0][peril];
                return { label: PERIL_WORDS[peril], value: chance, interval };
              }),
            ]}
          />
          {!run.running && (
            <div class="row live" role="group" aria-label="Battles to watch">
              Watch:
              {(Object.keys(FATES) as Fate[]).map((fate) => {
                const example = examples[fate];
                return (
                  example !== undefined && (
                    <TaskButton task={() => run.watch({ setup, seed: example, players: [bot, bot] })}>
                      {capitalised(FATES[fate])}
                    </TaskButton>
                  )
                );
              })}
            </div>
          )}
          <RiskSheet
            heading="Side"
            rows={SIDES.map((side) => ({ label: scene.sides[side].name, risks: risks?.[side] }))}
          />
          <Sheet caption="Results">
            <Headings names={['Side', 'Wins', 'Draws', 'Mean survivors']} />
            <tbody>
              {SIDES.map((side) => (
                <tr>
                  <th scope="row">{scene.sides[side].name}</th>
                  <td>{grouped(wins[side])}</td>
                  <td>{grouped(draws)}</td>
                  <td>{answer.meanSurvivors[side]!.toFixed(1)}</td>
                </tr>
              ))}
            </tbody>
          </Sheet>
          <p class="aside">
            A battle lasts {meanTurns!.toFixed(1)} {turnsIn(scene)} on average. A bot plays both sides, and
            people may do better, or know when to run.
          </p>
        </>
      )}
    </Answer>
  );
}
