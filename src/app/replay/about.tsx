// Who fought and for what, and how to work the replay.

import { SIDES } from '../../core/side';
import { capitalised } from '../../core/words';
import { PERSON, type BattleRecord } from '../../engine/record';
import { namedPlayers } from '../../replay/players';
import { DownloadButton } from '../parts/download-button';
import { SideMark } from '../parts/side-mark';
import { KeyList } from '../stage/key-list';
import { turnWordOf } from '../words';
import { MARKS } from './scrubber';
import { shortcutsOf } from './shortcuts';

export function About({ record }: { record: BattleRecord }) {
  const { scene } = record;
  const players = namedPlayers(record);
  const turn = turnWordOf(scene);
  return (
    <section class="about" aria-label="About this battle">
      <ul>
        {SIDES.map((side) => (
          <li>
            <SideMark side={side} /> <strong>{scene.sides[side].name}</strong>, played by{' '}
            {players[side] === PERSON ? 'a person' : `the ${players[side]} bot`}
          </li>
        ))}
      </ul>
      <p>
        <strong>{scene.title}.</strong> {scene.goal}
      </p>
      {scene.briefing && <p class="briefing">{scene.briefing}</p>}
      <div class="row">
        <DownloadButton record={record} />
      </div>
      <h3>The timeline</h3>
      <ul class="row">
        {Object.values(MARKS).map(({ name, path }) => (
          <li>
            <svg viewBox="-7 -7 14 14" aria-hidden>
              <path d={path} />
            </svg>{' '}
            {name}
          </li>
        ))}
      </ul>
      <p>
        Marks above the line belong to {scene.sides[0].name}, and those below to {scene.sides[1].name}. The
        numbers are {turn}s.
      </p>
      <h3>Trails</h3>
      <p>
        Pick a model to see its unit’s log and trail: unbroken where it has been, dashed where it will go.{' '}
        {capitalised(turn).charAt(0)}3 is where it stood as {turn} 3 ended.
      </p>
      <div class="shortcuts">
        <h3>Keys</h3>
        <KeyList shortcuts={shortcutsOf(turn)} />
      </div>
    </section>
  );
}
