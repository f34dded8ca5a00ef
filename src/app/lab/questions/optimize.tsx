import { signal } from '@preact/signals';
import { capitalised, counted } from '../../../core/words';
import { PERSON } from '../../../engine/record';
import { optimize, type Found, type Optimum } from '../../../lab/optimize';
import { pointsKitOf } from '../../../lab/study';
import { USUAL } from '../../../lab/usual';
import { percent } from '../../../lab/wording';
import { beginBattle } from '../../begin';
import { opponentIn } from '../../bots/names';
import { downloadYaml } from '../../download';
import { recordOf, SHELVES } from '../../keeping/shelf';
import { TaskButton } from '../../parts/task-button';
import { addressOf } from '../../route';
import { Answer } from '../answer';
import { Opponents } from '../army-fields';
import { armyFileOf } from '../army-file';
import { Behind } from '../behind';
import { BAR_NOTE, EstimateChart, SCORES } from '../chart';
import type { Desk } from '../desk';
import { Adder, Choice, optionsOf, RemoveButton, TextField } from '../fields';
import { withAsked, type Question } from '../question';
import type { Run } from '../run';
import { Errors, Score, Tallies } from '../scores';
import { wareOptions } from './price';

interface Searched extends Optimum {
  readonly against: readonly unknown[];
}

function List({ found, against, run }: { found: Found; against: readonly unknown[]; run: Run }) {
  const { army, points, roster, searchScore, matchup } = found;
  const { game, kit, tables } = run.terms.bench;
  const enemy = against.find((each) => kit.factionOf(each) !== kit.factionOf(army)) ?? against[0];
  const save = () => downloadYaml(armyFileOf(kit, army));
  const play = () => beginBattle(game, kit.withArmies(tables[0], [army, enemy]), [PERSON, opponentIn(game)]);
  function build() {
    const record = recordOf({ name: kit.nameOf(army), text: armyFileOf(kit, army).text });
    location.hash = addressOf('armies', SHELVES.army.admit(record));
  }
  return (
    <li>
      <h3>
        {kit.nameOf(army)}, {points} points
      </h3>
      {matchup ? <Score run={run} matchup={matchup} /> : <small>{percent(searchScore)} in the search</small>}
      <ul>
        {roster.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      {!run.running && (
        <div class="row">
          <TaskButton task={save}>Download</TaskButton>
          <TaskButton task={play}>Play it against {kit.nameOf(enemy)}</TaskButton>
          <TaskButton task={build}>Open in the builder</TaskButton>
        </div>
      )}
    </li>
  );
}

function View({ answer, run }: { answer: Searched; run: Run }) {
  const { lists, stage, tried, against } = answer;
  const measured = lists.flatMap(({ matchup }) => (matchup && matchup.score !== null ? matchup : []));
  return (
    <Answer run={run} answer={answer}>
      <Errors {...answer} />
      {run.state.value !== 'done' && (
        <p>
          <strong>{stage}.</strong> {counted(tried, 'list')} tried so far.
        </p>
      )}
      <ol class="winners">
        {lists.map((found) => (
          <List found={found} against={against} run={run} />
        ))}
      </ol>
      {measured.length > 0 && (
        <>
          <EstimateChart
            title={`The best lists against ${measured[0]!.opponent}`}
            note={`Measured on seeds that had no part in choosing them. ${BAR_NOTE}`}
            scale={SCORES}
            rows={measured.map(({ army, score, interval }) => ({ label: army, value: score!, interval }))}
          />
          <Tallies
            run={run}
            caption="Results on fresh seeds"
            headings={['List']}
            rows={measured.map((matchup) => ({ label: matchup.army, matchup }))}
          />
        </>
      )}
      <Behind run={run} usual={measured[0]} />
    </Answer>
  );
}

export function optimizeQuestion(desk: Desk): Question<Searched> {
  const faction = signal(desk.kit.factionOf(desk.usual[0].army));
  const points = signal(String(USUAL.points));
  const must = signal<readonly string[]>([]);
  const against = signal<readonly string[]>([]);
  const battles = signal(String(USUAL.optimizeBattles));

  function Must() {
    const wares = pointsKitOf(desk.kit)
      .waresOf(desk.table)
      .filter(({ factions }) => factions.includes(faction.value));
    return (
      <fieldset>
        <legend>Must include</legend>
        {must.value.map((id, place) => {
          const name = wares.find((ware) => ware.id === id)?.name ?? id;
          return (
            <div class="chosen">
              <span>{name}</span>
              <RemoveButton name={name} remove={() => (must.value = must.value.toSpliced(place, 1))} />
            </div>
          );
        })}
        <Adder
          label="Add something that it must include"
          text="+ Add a unit or gear…"
          add={(id) => (must.value = [...must.value, id])}
        >
          {optionsOf(wareOptions(wares))}
        </Adder>
        {must.value.length > 0 && <small>Add a thing twice to ask for two.</small>}
      </fieldset>
    );
  }

  return {
    id: 'optimize',
    name: 'Optimize',
    asks: 'What is the best list against these enemies?',
    promise: [
      'Legal lists are bred for some generations, and the weak are dropped in stages. It takes a minute or two.',
      'You get the three best, measured again on fresh dice so that their scores are not flattered, ready to download, play or edit.',
    ],
    action: 'Search',
    take: (ids) => void (against.value = [...against.value, ...ids]),
    Form: () => (
      <>
        <div class="pair">
          <Choice
            label="Faction"
            value={faction.value}
            options={desk.kit.factions.map((each) => [each, capitalised(each)])}
            choose={(each) => {
              faction.value = each;
              must.value = [];
            }}
          />
          <TextField label="Points" text={points} form="count" />
        </div>
        <Must />
        <Opponents desk={desk} ids={against} />
        <TextField label="Battles" text={battles} form="count" hint="More battles find better lists." />
      </>
    ),
    inquiry() {
      const size = Number(points.value);
      const asked = {
        brief: { faction: faction.value, points: size, must: must.value },
        against: desk.armiesOrField(against.value, size),
        starts: desk.bench.value.field(size),
        battles: Number(battles.value),
      };
      return withAsked<Pick<Searched, 'against'>, Optimum>({ against: asked.against }, (study, follow) =>
        optimize(study, asked, follow),
      );
    },
    View,
  };
}
