import { signal } from '@preact/signals';
import { formatLength, fromInches } from '../../../core/inches';
import { atLeast, formatChance, meanOf } from '../../../core/odds';
import type { ClashOdds } from '../../../engine/army-kit';
import { BadQuestion } from '../../../lab/bad-question';
import { basisOf, pointsKitOf, type Basis } from '../../../lab/study';
import { USUAL } from '../../../lab/usual';
import { Answer } from '../answer';
import { ArmySelect } from '../army-fields';
import { SpreadChart } from '../chart';
import type { Desk } from '../desk';
import { bound, Choice, optionsOf, TextField } from '../fields';
import type { Question } from '../question';
import type { Run } from '../run';
import { Headings, Sheet } from '../scores';

interface Odds extends ClashOdds {
  /** Who attacks whom, and how. */
  readonly clash: string;
  readonly basis: Basis;
}

function Chances({ name, chances, clash }: { name: string; chances: readonly number[]; clash: string }) {
  return (
    <section>
      <SpreadChart
        title={name}
        note={`${clash} The mean is ${meanOf(chances).toFixed(2)}.`}
        shares={chances}
        across={name}
        up="Chance"
      />
      <Sheet caption={`${name}, in figures`}>
        <Headings names={[name, 'Exactly this', 'This or more']} />
        <tbody>
          {chances.map(
            (chance, amount) =>
              chance > 0 && (
                <tr>
                  <th scope="row">{amount}</th>
                  <td>{formatChance(chance)}</td>
                  <td>{formatChance(atLeast(chances, amount))}</td>
                </tr>
              ),
          )}
        </tbody>
      </Sheet>
    </section>
  );
}

function View({ answer: { damage, kills, lines, clash, basis }, run }: { answer: Odds; run: Run }) {
  const verdict = `On average ${meanOf(damage).toFixed(2)} damage and ${meanOf(kills).toFixed(2)} kills. The chance of any kill is ${formatChance(atLeast(kills, 1))}.`;
  return (
    <Answer run={run} answer={{ verdict, basis }} method="Exact: every fall of the dice, by the real rules.">
      <p>
        {clash} Each attacker takes the first target still standing. Attacking: {lines.join('; ')}.
      </p>
      <div class="abreast">
        <Chances name="Kills" chances={kills} clash={clash} />
        <Chances name="Damage" chances={damage} clash={clash} />
      </div>
    </Answer>
  );
}

/** One line of an army's roster. */
function squadField(desk: Desk, legend: string, first: string) {
  const id = signal(first);
  const line = signal(0);
  function choose(other: string): void {
    id.value = other;
    line.value = 0;
  }
  function roster(): string[] {
    const army = desk.entry(id.value)?.army;
    return army ? desk.kit.rosterOf(army, desk.table) : [];
  }
  return {
    choose,
    read() {
      const [army] = desk.armies([id.value]);
      const words = roster()[line.value];
      if (!words) throw new BadQuestion(`${legend}: choose a squad.`);
      return {
        part: pointsKitOf(desk.kit).partOf(army, line.value),
        name: `${desk.kit.nameOf(army)}’s ${words.replace(/, \d+ points?:.*/, '')}`,
      };
    },
    Field: () => (
      <fieldset>
        <legend>{legend}</legend>
        <ArmySelect desk={desk} label={`${legend}: army`} id={id.value} choose={choose} />
        <select
          aria-label={`${legend}: squad`}
          value={line.value}
          onChange={({ currentTarget }) => (line.value = Number(currentTarget.value))}
        >
          {optionsOf(roster().map((words, place) => [String(place), words]))}
        </select>
        <small>{roster()[line.value]?.replace(/^.*? points?: /, '')}</small>
      </fieldset>
    ),
  };
}

export function oddsQuestion(desk: Desk): Question<Odds> {
  const attackers = squadField(desk, 'Attackers', desk.usual[0].id);
  const targets = squadField(desk, 'Target', desk.usual[1].id);
  const way = signal('shooting');
  const range = signal(String(USUAL.range));
  const cover = signal(false);
  const measure = () => desk.bench.value.game.rules.emptyScene(desk.table).measure;
  return {
    id: 'odds',
    name: 'Odds',
    asks: 'What does this squad do to that target?',
    promise: [
      'One round of attacks is worked out by the real rules, for every way that the dice can fall. Nothing is sampled.',
      'You get the exact chance of each amount of damage and each number of kills.',
    ],
    action: 'Work it out',
    exact: true,
    take([one, other]) {
      attackers.choose(one!);
      if (other) targets.choose(other);
    },
    Form: () => (
      <>
        <attackers.Field />
        <targets.Field />
        <div class="pair">
          <Choice
            label="Attack"
            options={[
              ['shooting', 'Shooting'],
              ['blows', 'Close combat'],
            ]}
            {...bound(way)}
          />
          {way.value === 'shooting' && (
            <TextField label={`Range (${measure().symbol})`} text={range} form="length" />
          )}
        </div>
        {way.value === 'shooting' && (
          <label class="field">
            <input type="checkbox" checked={cover.value} onChange={() => (cover.value = !cover.value)} />
            The target is in cover
          </label>
        )}
      </>
    ),
    inquiry() {
      const [from, to] = [attackers.read(), targets.read()];
      const shooting = way.value === 'shooting';
      const asked = {
        range: shooting ? fromInches(Number(range.value)) : null,
        cover: shooting && cover.value,
      };
      const how =
        asked.range === null
          ? 'in close combat'
          : `at ${formatLength(asked.range, measure())}, ${asked.cover ? 'in cover' : 'in the open'}`;
      return async (study) => {
        const odds = await study.crew.ask((hand) =>
          hand.odds(study.tables[0], from.part, to.part, asked).catch(({ message }: Error) => {
            // An error loses its class on the way from a worker.
            throw new BadQuestion(message);
          }),
        );
        const clash = `${from.name} against ${to.name}, ${how}.`;
        return { ...odds, clash, basis: basisOf(study, [from.part, to.part]) };
      };
    },
    View,
  };
}
