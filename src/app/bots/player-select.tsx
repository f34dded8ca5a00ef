import '../styles/flow.css';
import type { Game } from '../../engine/game';
import { PERSON } from '../../engine/record';
import { botNamed, labelOf } from './names';

interface Props {
  readonly game: Game;
  /** The name of the side. */
  readonly army: string;
  readonly player: string;
  readonly choose: (player: string) => void;
}

export function PlayerSelect({ game, army, player, choose }: Props) {
  const bot = botNamed(game, player);
  return (
    <>
      <select
        aria-label={`Who plays ${army}`}
        value={bot ? player : PERSON}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value={PERSON}>A person</option>
        {Object.keys(game.bots).map((name) => (
          <option value={name}>{labelOf(name)}</option>
        ))}
      </select>
      <small>{bot?.about ?? 'You, or a friend at this screen'}</small>
    </>
  );
}

/** For when people play both sides. */
export const TwoPeople = ({ checked, change }: { checked: boolean; change: (checked: boolean) => void }) => (
  <label class="field two-people">
    <input
      type="checkbox"
      checked={checked}
      onChange={({ currentTarget }) => change(currentTarget.checked)}
    />
    <span>
      Two people at this screen{' '}
      <small>
        {checked ? 'Play pauses before a secret would show.' : 'One person plays both sides, and sees all.'}
      </small>
    </span>
  </label>
);
