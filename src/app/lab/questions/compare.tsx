import { signal } from '@preact/signals';
import { capitalised } from '../../../core/words';
import { hasPoints } from '../../../engine/army-kit';
import { compare, type CompareQuestion, type Comparison } from '../../../lab/compare';
import { wordsOf } from '../../../lab/wording';
import { Answer } from '../answer';
import { ArmyList, fieldWords, Opponents } from '../army-fields';
import { Behind } from '../behind';
import { BAR_NOTE, EstimateChart, SCORES } from '../chart';
import type { Desk } from '../desk';
import { lengthField } from '../fields';
import { withAsked, type Question } from '../question';
import { RiskSheet } from '../risks';
import type { Run } from '../run';
import { Headings, Score, Sheet, Tallies } from '../scores';
import { Checks, checkOf } from './checks';

function Matrix({ run, asked, answer }: { run: Run; asked: CompareQuestion; answer: Comparison }) {
  const namesOf = (armies: readonly unknown[]) => armies.map((army) => run.terms.bench.kit.nameOf(army));
  const armies = namesOf(asked.armies);
  const outside = asked.against.length > 0;
  const at = (row: number, column: number) =>
    answer.matchups.find((matchup) => matchup.row === row && matchup.column === column);
  function cell(army: number, opponent: number) {
    const turned = !outside && opponent < army;
    const matchup = turned ? at(opponent, army) : at(army, opponent);
    return <td>{matchup && <Score run={run} matchup={matchup} turned={turned} />}</td>;
  }
  // A field has many armies, so they go down the page.
  return (
    <div class="matrix">
      <Sheet
        caption={outside ? 'Each column’s score against each row' : 'Each row’s score against each column'}
      >
        <Headings names={[outside ? 'Against' : capitalised(wordsOf(run.terms.bench.kit).army), ...armies]} />
        <tbody>
          {(outside ? namesOf(asked.against) : armies).map((name, down) => (
            <tr>
              <th scope="row">{name}</th>
              {armies.map((_, across) => (outside ? cell(across, down) : cell(down, across)))}
            </tr>
          ))}
        </tbody>
      </Sheet>
    </div>
  );
}

interface Compared extends Comparison {
  readonly asked: CompareQuestion;
}

function View({ answer: comparison, run }: { answer: Compared; run: Run }) {
  const { asked, standings, matchups } = comparison;
  const { kit } = run.terms.bench;
  return (
    <Answer run={run} answer={comparison}>
      <EstimateChart
        title="Standings"
        note={`Each ${wordsOf(kit).army}’s mean score against ${asked.against.length > 0 ? 'the opponents' : 'the others'}. ${BAR_NOTE}`}
        scale={SCORES}
        rows={standings.map(({ army, points, score, interval }) => ({
          label: hasPoints(kit) ? `${army}, ${points} pts` : army,
          value: score,
          interval,
        }))}
      />
      <Matrix run={run} asked={asked} answer={comparison} />
      <p class="aside">
        ▲ is clearly ahead and ▼ clearly behind. <span class="live">Choose a score to see its battles.</span>
      </p>
      <Tallies
        run={run}
        caption="Results"
        headings={['Matchup']}
        rows={matchups.map((matchup) => ({ label: `${matchup.army} v ${matchup.opponent}`, matchup }))}
      />
      <RiskSheet
        heading="Party"
        rows={matchups.flatMap(({ army, opponent, risks }) => [
          { label: `${army}, against ${opponent}`, risks: risks?.[0] },
          { label: `${opponent}, against ${army}`, risks: risks?.[1] },
        ])}
      />
      {run.state.value === 'done' && <Checks run={run} asked={asked} comparison={comparison} />}
      <Behind run={run} usual={matchups[0]} about={(shown) => checkOf(run, shown)} />
    </Answer>
  );
}

export function compareQuestion(desk: Desk): Question<Compared> {
  const { priced, words } = desk;
  // A lone party meets the scenario's opposition.
  const usual = desk.usual.slice(0, priced ? 2 : 1).map(({ id }) => id);
  const armies = signal<readonly string[]>(usual);
  const against = signal<readonly string[]>([]);
  const eachOther = signal(true);
  const { length, LengthField } = lengthField('matchup');
  /** A lone army has no others to play. */
  const inside = () => eachOther.value && armies.value.length > 1 && against.value.length === 0;

  function start(ids: readonly string[]): void {
    armies.value = ids.length > 1 ? ids : [...ids, ...usual.slice(1)];
    against.value = [];
    eachOther.value = true;
  }

  const way = (label: string, value: boolean) => (
    <label class="field">
      <input
        type="radio"
        name="way"
        checked={eachOther.value === value}
        onChange={() => (eachOther.value = value)}
      />
      {label}
    </label>
  );

  return {
    id: 'compare',
    name: 'Compare',
    asks: `Which of these ${priced ? 'builds' : 'parties'} is best?`,
    promise: [
      `The ${words.armies} fight thousands of whole battles by the real rules, each one twice with the sides swapped.`,
      `You get a verdict in a sentence, every score with how sure it is, ${priced ? 'what each unit did for its cost' : 'the chance of losing a character or the party'}, and a map of where ${words.models} die. Any score opens battles to watch.`,
    ],
    action: 'Compare',
    start,
    take: (ids) => (armies.value === usual ? start(ids) : void (armies.value = [...armies.value, ...ids])),
    Form: () => (
      <>
        <ArmyList
          desk={desk}
          legend={capitalised(words.armies)}
          each={capitalised(words.army)}
          ids={armies}
        />
        <Opponents desk={desk} ids={against} none={inside() ? '' : fieldWords(desk)}>
          {armies.value.length > 1 && against.value.length === 0 && (
            <div class="row">
              {way('Each other', true)}
              {way(priced ? 'The field' : 'The opposition', false)}
            </div>
          )}
        </Opponents>
        <LengthField />
      </>
    ),
    inquiry() {
      const own = desk.armies(armies.value);
      const points = Math.max(1, ...own.map((army) => desk.kit.costOf(army, desk.table)));
      const asked = {
        armies: own,
        against: inside() ? [] : desk.armiesOrField(against.value, points),
        length: length(),
      };
      return withAsked<Pick<Compared, 'asked'>, Comparison>({ asked }, (study, follow) =>
        compare(study, asked, follow),
      );
    },
    View,
  };
}
