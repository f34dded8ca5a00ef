import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatLength } from '../../core/inches';
import { SIDES, type Pair } from '../../core/side';
import { PERSON } from '../../engine/record';
import type { LoadedScenario } from '../../library';
import { beginBattle, USUAL_BOT } from '../begin';
import { SideMark } from '../parts/side-mark';
import { capitalised } from '../words';
import { previewOf } from './preview';
import { TablePicture } from './table-picture';

export function ScenarioCard({ scenario, close }: { scenario: LoadedScenario; close: () => void }) {
  const { game, setup, title, briefing, points } = scenario;
  const { scene, ranks } = previewOf(scenario);
  const players = useSignal<Pair<string>>([PERSON, USUAL_BOT]);
  const seed = useSignal('');
  const dialog = useRef<HTMLDialogElement>(null);
  const dismiss = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const begin = (event: Event) => {
    event.preventDefault();
    beginBattle(game, setup, players.value, seed.value === '' ? undefined : Number(seed.value));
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
            {scene.lastTurn} turns
          </figcaption>
        </figure>
        <div class="scenario-text">
          <h3>{title}</h3>
          <p class="briefing">{briefing}</p>
          <p>
            <strong>{scene.goal}</strong>
          </p>
          <div class="armies">
            {SIDES.map((side) => {
              const { name, faction } = scene.sides[side];
              const player = players.value[side];
              return (
                <section>
                  <h4>
                    <SideMark side={side} /> {name}
                  </h4>
                  <small>
                    {capitalised(faction)}, {points[side]} points
                  </small>
                  <ul class="ranks">
                    {ranks[side].map((rank) => (
                      <li>
                        <img src={rank.portrait} alt="" />
                        {rank.count} × {rank.name}
                      </li>
                    ))}
                  </ul>
                  <select
                    aria-label={`Who plays ${name}`}
                    value={player}
                    onChange={({ currentTarget: { value } }) =>
                      (players.value = side === 0 ? [value, players.value[1]] : [players.value[0], value])
                    }
                  >
                    <option value={PERSON}>A person</option>
                    {Object.keys(game.bots).map((bot) => (
                      <option value={bot}>{capitalised(bot)} bot</option>
                    ))}
                  </select>
                  <small>{game.bots[player]?.about ?? 'You, or a friend at this screen'}</small>
                </section>
              );
            })}
          </div>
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
