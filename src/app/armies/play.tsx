// From a list to a battle, or to the Lab.

import { signal, useSignal } from '@preact/signals';
import { capitalised } from '../../core/words';
import { PERSON } from '../../engine/record';
import { beginBattle } from '../begin';
import { opponentIn } from '../bots/names';
import { PlayerSelect } from '../bots/player-select';
import { sendToLab } from '../lab/inbox';
import { Dialog } from '../parts/dialog';
import { fileOf, problemsIn, type Arsenal, type List } from './armoury';
import { matchesOf, opponentsOf } from './match';

interface Props {
  readonly arsenal: Arsenal;
  readonly list: List;
}

/** The list whose battle is being arranged. */
export const arranging = signal<List | null>(null);

/** At once, unless there is something to be told first. */
function play(arsenal: Arsenal, list: List): void {
  const legal = problemsIn(list.sheet).length === 0;
  const match = legal ? matchesOf(list, opponentsOf(arsenal, list)[0]!)[0] : undefined;
  if (match?.misfit === null)
    beginBattle(match.table.game, match.setup, [PERSON, opponentIn(match.table.game)]);
  else arranging.value = list;
}

export function PlayButtons({ arsenal, list, primary }: Props & { primary?: boolean }) {
  const disabled = list.sheet.models === 0;
  const look = primary ? 'primary' : undefined;
  return (
    <>
      <span class="joined">
        <button class={look} disabled={disabled} onClick={() => play(arsenal, list)}>
          Play
        </button>
        <button
          class={look}
          disabled={disabled}
          title="Choose the opponent, table and bot"
          onClick={() => (arranging.value = list)}
        >
          against…
        </button>
      </span>
      <button disabled={disabled} onClick={() => sendToLab([fileOf(list)])}>
        To the Lab
      </button>
    </>
  );
}

export function PlayDialog({ arsenal, list }: Props) {
  const { game } = list.armoury.tables[0]!;
  const opponents = opponentsOf(arsenal, list);
  const rival = useSignal(0);
  const tableName = useSignal('');
  const player = useSignal(opponentIn(game));
  const opponent = opponents[rival.value]!;
  const matches = list.sheet.playable ? matchesOf(list, opponent) : [];
  const match = matches.find(({ table }) => table.title === tableName.value) ?? matches[0];
  const problems = problemsIn(list.sheet);
  const start = match?.misfit === null && (
    <button class="primary" autofocus onClick={() => beginBattle(game, match.setup, [PERSON, player.value])}>
      {problems.length > 0 ? 'Play it anyway' : 'Start battle'}
    </button>
  );
  return (
    <Dialog
      title={`${list.sheet.name}, ${list.sheet.cost} points`}
      close={() => (arranging.value = null)}
      actions={start}
    >
      {problems.length > 0 && (
        <p class="problem">
          <strong>{match ? 'This list is not legal.' : 'This list cannot be played yet.'}</strong>
          {problems.map((text) => `\n${text}`)}
        </p>
      )}
      {match && (
        <>
          <label>
            Opponent
            <select
              value={rival.value}
              onChange={({ currentTarget }) => (rival.value = Number(currentTarget.value))}
            >
              {opponents.map(({ sheet }, index) => (
                <option value={index}>
                  {sheet.name} ({capitalised(sheet.faction)}, {sheet.cost})
                </option>
              ))}
            </select>
          </label>
          <label>
            Table, for an even fight with no objective
            <select
              value={match.table.title}
              onChange={({ currentTarget }) => (tableName.value = currentTarget.value)}
            >
              {list.armoury.tables.map(({ title, points }) => (
                <option value={title}>
                  {title} (made for {points[0]} points)
                </option>
              ))}
            </select>
          </label>
          <label>
            Who plays {opponent.sheet.name}
            <PlayerSelect
              game={game}
              army={opponent.sheet.name}
              player={player.value}
              choose={(chosen) => (player.value = chosen)}
            />
          </label>
          {match.misfit && <p class="problem">{match.misfit}</p>}
        </>
      )}
    </Dialog>
  );
}
