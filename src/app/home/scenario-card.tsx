import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatLength } from '../../core/inches';
import { bothSides, SIDES, type Pair } from '../../core/side';
import { sumBy } from '../../core/sums';
import { capitalised, counted } from '../../core/words';
import { PERSON } from '../../engine/record';
import type { LoadedScenario } from '../../library';
import { hasParties } from '../../library/rulesets';
import { beginBattle } from '../begin';
import { opponentIn } from '../bots/names';
import { PlayerSelect, TwoPeople } from '../bots/player-select';
import { SideMark } from '../parts/side-mark';
import { TablePicture } from '../parts/table-picture';
import { turnWordOf } from '../words';
import { previewOf } from './preview';

interface Props {
  readonly scenario: LoadedScenario;
  readonly close: () => void;
  readonly children?: ComponentChildren;
}

export function ScenarioCard({ scenario, close, children }: Props) {
  const { ruleset, game, setup, title, briefing, points } = scenario;
  const { scene, ranks } = previewOf(scenario);
  const players = useSignal<Pair<string>>([PERSON, opponentIn(game)]);
  const twoPeople = useSignal(false);
  const seed = useSignal('');
  const dialog = useRef<HTMLDialogElement>(null);
  const dismiss = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const begin = (event: Event) => {
    event.preventDefault();
    beginBattle(
      game,
      setup,
      players.value,
      seed.value === '' ? undefined : Number(seed.value),
      twoPeople.value,
    );
  };

  return (
    <dialog
      class="set-up"
      aria-label={title}
      ref={dialog}
      onClose={close}
      onClick={({ target }) => target === dialog.current && dismiss()}
    >
      <form class="scenario" aria-label={title} onSubmit={begin}>
        <figure>
          <TablePicture scene={scene} />
          <figcaption>
            {formatLength(scene.width, scene.measure)} × {formatLength(scene.depth, scene.measure)}, up to{' '}
            {counted(scene.lastTurn, turnWordOf(scene))}
          </figcaption>
        </figure>
        <div class="scenario-text">
          <h3>{title}</h3>
          <p class="briefing">{briefing}</p>
          <p>
            <strong>{scene.goal}</strong>
          </p>
          {children}
          <div class="armies">
            {SIDES.map((side) => {
              const { name, faction } = scene.sides[side];
              return (
                <section>
                  <h4>
                    <SideMark side={side} /> {name}
                  </h4>
                  <small>
                    {hasParties(ruleset)
                      ? counted(
                          sumBy(ranks[side], ({ count }) => count),
                          'creature',
                        )
                      : `${capitalised(faction)}, ${points[side]} points`}
                  </small>
                  <ul class="ranks">
                    {ranks[side].map((rank) => (
                      <li>
                        <img src={rank.portrait} alt="" />
                        {rank.count} × {rank.name}
                      </li>
                    ))}
                  </ul>
                  <PlayerSelect
                    game={game}
                    army={name}
                    player={players.value[side]}
                    choose={(player) =>
                      (players.value = bothSides((each) => (each === side ? player : players.value[each])))
                    }
                  />
                </section>
              );
            })}
          </div>
          {players.value.every((player) => player === PERSON) && (
            <TwoPeople checked={twoPeople.value} change={(checked) => (twoPeople.value = checked)} />
          )}
          <div class="row">
            <button class="primary" autofocus>
              Start battle
            </button>
            <button type="button" onClick={dismiss}>
              Close
            </button>
            <label class="field">
              Seed
              <input
                inputMode="numeric"
                pattern="-?[0-9]{1,15}"
                title="A whole number. The same seed rolls the same dice."
                placeholder="random"
                value={seed.value}
                onInput={({ currentTarget }) => (seed.value = currentTarget.value.trim())}
              />
            </label>
          </div>
        </div>
      </form>
    </dialog>
  );
}
