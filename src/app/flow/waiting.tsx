// What the orders panel says while nobody can give orders.

import type { Play } from '../battle/play';
import { USUAL_BOT } from '../begin';
import { Thinking } from '../bots/advice-note';

function PassTheScreen({ play, army }: { play: Play; army: string }) {
  return (
    <>
      <p class="ask">Pass the screen to the player of {army}.</p>
      <p>What comes next is a secret, so the other player should look away.</p>
      <button class="primary" onClick={() => play.sitDown()}>
        Only I am looking
      </button>
    </>
  );
}

function Failure({ play }: { play: Play }) {
  const handOver = { intervene: 'hand-over', side: play.driver.acting.value, player: USUAL_BOT };
  return (
    <>
      <p class="problem" role="alert">
        The bot failed twice to make its move. {play.driver.failure}
      </p>
      <div class="row">
        <button onClick={() => play.pause(false)}>Try again</button>
        <button onClick={() => play.intervene(handOver)}>Hand its side to the {USUAL_BOT} bot</button>
      </div>
    </>
  );
}

export function Waiting({ play }: { play: Play }) {
  const awaited = play.seats.awaited.value;
  if (awaited !== null)
    return <PassTheScreen play={play} army={play.stage.record.scene.sides[awaited].name} />;
  if (play.driver.failure.value) return <Failure play={play} />;
  const handed = play.driver.handed.value.some(Boolean);
  const paused = play.driver.paused.value;
  const byBot = handed || !play.people.includes(play.driver.acting.value);
  return (
    <>
      <p class="ask">{paused ? 'Paused.' : byBot ? 'The bot is playing…' : 'Carrying out your orders…'}</p>
      <div class="row">
        {(paused || handed || play.people.length === 0) && (
          <button onClick={() => play.pause(!paused)}>{paused ? 'Go on' : 'Pause'}</button>
        )}
        {handed && <button onClick={() => play.takeBack()}>Take over again</button>}
        {play.driver.thinking.value && <Thinking />}
      </div>
    </>
  );
}
