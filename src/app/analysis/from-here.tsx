// Taking the battle on from the moment on show: as a new battle to play, or many times over by the bot.

import { useComputed, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { simulate, type Simulation } from '../../analysis/analyze';
import { countOf } from '../../analysis/results';
import { whenOf } from '../../analysis/wording';
import { formatChance } from '../../core/odds';
import { SIDES, type Side } from '../../core/side';
import { grouped } from '../../core/words';
import { outcomeOf } from '../../engine/record';
import type { Viewer } from '../../table/events';
import { SideMark } from '../parts/side-mark';
import type { Watched } from '../replay/watched';
import type { SavedBattle } from '../keeping/saving';
import { Analysts } from './analysts';
import { playFrom } from './play-from';
import { troubleOf } from './review';

interface Asked {
  readonly moment: number;
  readonly when: string;
  readonly viewer: Viewer;
}

function Simulated({ saved: { record, game }, asked }: { saved: SavedBattle; asked: Asked }) {
  const answer = useSignal<Simulation | string>('Playing it out…');
  useEffect(() => {
    const analysts = new Analysts(record);
    void simulate(analysts.do, asked.moment, asked.viewer)
      .catch(troubleOf)
      .then((found) => (answer.value = found))
      .finally(() => analysts.end());
    return () => analysts.end();
  }, []);
  const found = answer.value;
  if (typeof found === 'string') return <p>{found}</p>;
  const count = countOf(found);
  const { sides } = record.scene;
  return (
    <>
      <p>
        {grouped(count)} battles from {asked.when}
        {found.moment < asked.moment && ' (from the start of that turn, as the rules have been revised)'},
        with the {game.annotator.standIn} bot on both sides
        {asked.viewer !== 'all' && ', leaving out anything hidden from you'}:
      </p>
      <ul class="shares">
        {SIDES.map((side) => (
          <li data-side={side}>
            <span>
              <SideMark side={side} /> {sides[side].name} wins
            </span>
            <progress aria-hidden value={found.wins[side]} max={count} />
            <b>{formatChance(found.wins[side] / count)}</b>
          </li>
        ))}
        <li>
          <span>Drawn</span>
          <progress aria-hidden value={found.draws} max={count} />
          <b>{formatChance(found.draws / count)}</b>
        </li>
      </ul>
    </>
  );
}

export function FromHere({ watched, saved }: { watched: Watched; saved: SavedBattle }) {
  const { record } = saved;
  const newDice = useSignal(false);
  const problem = useSignal('');
  const asked = useSignal<Asked | null>(null);
  const isOver = useComputed(
    () => watched.moment.value === record.steps.length && outcomeOf(record) !== null,
  ).value;

  function play(side: Side): void {
    playFrom(saved, watched.pause(), side, newDice.value).catch(
      (error: unknown) => (problem.value = troubleOf(error)),
    );
  }

  return (
    <section aria-label="From here">
      <p class="aside">
        {isOver
          ? 'The battle is over here. Go back to any earlier moment to play on from it.'
          : 'Take either side at the moment on show. That starts a new battle, and this one is kept as it is.'}
      </p>
      <div class="row">
        {SIDES.map((side) => (
          <button disabled={isOver} onClick={() => play(side)}>
            <SideMark side={side} /> Play as {record.scene.sides[side].name}
          </button>
        ))}
      </div>
      <div class="row" role="radiogroup" aria-label="Dice to play on with">
        {[false, true].map((fresh) => (
          <label class="field">
            <input
              type="radio"
              name="dice"
              checked={newDice.value === fresh}
              onChange={() => (newDice.value = fresh)}
            />
            {fresh ? 'New dice' : 'The same dice'}
          </label>
        ))}
      </div>
      <div class="row">
        <button
          disabled={isOver}
          onClick={() =>
            (asked.value = {
              moment: watched.pause(),
              when: whenOf(watched.stage.scene.value),
              viewer: watched.viewer.value,
            })
          }
        >
          Simulate from here
        </button>
      </div>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="simulated" aria-live="polite">
        {asked.value?.viewer === watched.viewer.value && (
          <Simulated key={asked.value} saved={saved} asked={asked.value} />
        )}
      </div>
    </section>
  );
}
