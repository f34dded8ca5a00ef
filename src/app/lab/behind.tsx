// The battles behind one score: some to watch, what each unit did, how long they took and where models died.

import { useSignal } from '@preact/signals';
import { SIDES } from '../../core/side';
import { capitalised, counted } from '../../core/words';
import { hasPoints } from '../../engine/army-kit';
import type { Example } from '../../lab/dossier';
import type { ExampleKind, Matchup, UnitReport } from '../../lab/matchup';
import { battleOf } from '../../lab/pairs';
import { percent, turnsIn, wordsOf } from '../../lab/wording';
import { TaskButton } from '../parts/task-button';
import { SpreadChart } from './chart';
import { DeathMap } from './death-map';
import { Choice } from './fields';
import type { Run } from './run';
import { Headings, Sheet } from './scores';

const EXAMPLES: Readonly<Record<ExampleKind, string>> = {
  typicalWin: 'A typical win',
  typicalLoss: 'A typical loss',
  closest: 'The closest',
  biggestUpset: 'The biggest upset',
};

function Units({ army, units, priced }: { army: string; units: readonly UnitReport[]; priced: boolean }) {
  const best = Math.max(1, ...units.map(({ destroyed }) => destroyed));
  const measured = (share: number, text: string) => (
    <td class="measured" style={{ '--share': share }}>
      {text}
    </td>
  );
  return (
    <Sheet caption={`What each ${priced ? 'unit' : 'member'} of ${army} did`}>
      <Headings
        names={[
          ...(priced
            ? ['Unit', 'Cost', 'Damage per point', 'Points finished off per point']
            : ['Member', 'Damage done']),
          priced ? 'Survives' : 'Left alive',
        ]}
      />
      <tbody>
        {units.map(({ label, count, cost, damage, destroyed, damageEach, survival }) => (
          <tr>
            <th scope="row">
              {Number(count.toFixed(1))} × {label}
            </th>
            {priced ? (
              <>
                <td>{Number(cost.toFixed(1))}</td>
                <td>{damage.toFixed(2)}</td>
                {measured(destroyed / best, destroyed.toFixed(2))}
              </>
            ) : (
              <td>{damageEach.toFixed(1)}</td>
            )}
            {measured(survival, percent(survival))}
          </tr>
        ))}
      </tbody>
    </Sheet>
  );
}

interface Props {
  readonly run: Run;
  readonly matchup: Matchup;
}

function Maps({ run, matchup: { army, opponent, deaths, fixture } }: Props) {
  const chosen = useSignal(0);
  const scenes = fixture.tables.map((table) => run.terms.bench.game.rules.emptyScene(table));
  const { models } = wordsOf(run.terms.bench.kit);
  const table = chosen.value;
  const most = Math.max(1, ...deaths[table]!.flat());
  return (
    <>
      {scenes.length > 1 && (
        <div class="live">
          <Choice
            label={`Where ${models} die on`}
            value={String(table)}
            options={scenes.map(({ title }, place) => [String(place), title])}
            choose={(place) => (chosen.value = Number(place))}
          />
        </div>
      )}
      <div class="abreast">
        {SIDES.map((side) => (
          <DeathMap
            scene={scenes[table]!}
            side={side}
            army={side === 0 ? army : opponent}
            deaths={deaths[table]![side]}
            most={most}
            models={models}
          />
        ))}
      </div>
    </>
  );
}

/** `usual` is shown until a score is chosen, and `about` tells apart matchups of the same two armies. */
export function Behind(props: { run: Run; usual?: Matchup | null; about?: (shown: Matchup) => string }) {
  const { run, usual, about } = props;
  const matchup = run.chosen.value ?? usual;
  if (run.running || !matchup || matchup.meanTurns === null) return null;
  const { army, opponent, examples, fixture, units, turns, battles, errors, meanTurns } = matchup;

  const { game, kit } = run.terms.bench;
  const watch = ({ pair, swapped }: Example) => run.watch(battleOf(kit, fixture, pair, swapped));
  const priced = hasPoints(kit);
  const unit = turnsIn(game.rules.emptyScene(fixture.tables[0]));

  return (
    <section class="behind" aria-label="The battles behind the score" tabIndex={-1}>
      <h3>
        {capitalised(army)} against {opponent}
        {about?.(matchup)}
      </h3>
      <div class="row live">
        Watch a battle of {army}’s:
        {(Object.keys(EXAMPLES) as ExampleKind[]).map((kind) => {
          const example = examples[kind];
          return example && <TaskButton task={() => watch(example)}>{EXAMPLES[kind]}</TaskButton>;
        })}
      </div>
      <p class="aside">
        Figures are means over {counted(battles - errors, 'battle')}.
        {priced &&
          ' Both rates are for each point that the unit costs. An enemy’s points all go to whoever lands the killing blow, so a unit that wounds for others to finish shows only under damage.'}
      </p>
      <Units army={army} units={units[0]} priced={priced} />
      {fixture.opponents.length === 1 && <Units army={opponent} units={units[1]} priced={priced} />}
      <SpreadChart
        title="How long the battles lasted"
        note={`${army} against ${opponent}: ${meanTurns.toFixed(1)} ${unit} on average.`}
        shares={turns.map((count) => count / (battles - errors))}
        across={capitalised(unit)}
        up="Battles"
      />
      <Maps run={run} matchup={matchup} />
    </section>
  );
}
