import '../styles/sandbox.css';
import { SIDES } from '../../core/side';
import type { Token } from '../../table/scene';
import { PlayerSelect, TwoPeople } from '../bots/player-select';
import { SideMark } from '../parts/side-mark';
import { Entry, Figure, SpotEntry } from './entry';
import { DRAWERS, type SandboxTool } from './sandbox-tool';

interface Props {
  readonly sandbox: SandboxTool;
}

function ModelEdits({ sandbox, token }: Props & { token: Token }) {
  const { edits } = sandbox;
  const { id, name, gauges } = token;
  const [life] = gauges;
  return (
    <>
      <SpotEntry
        verb="Move"
        at={token}
        measure={sandbox.play.stage.record.scene.measure}
        act={(to) => sandbox.send(edits.move(id, to))}
      />
      {life && (
        <Entry verb="Set" act={(field) => sandbox.send(edits.setGauge(id, field(life.label)))}>
          <Figure label={life.label} value={life.value} /> of {life.max}
        </Entry>
      )}
      {edits.gifts.length > 0 && (
        <Entry verb="Grant" act={(field) => sandbox.send(edits.gifts[field('gift')]!.grant(id))}>
          <select name="gift" aria-label="Power">
            {edits.gifts.map(({ label }, index) => (
              <option value={index}>{label}</option>
            ))}
          </select>
        </Entry>
      )}
      <button class="drastic" onClick={() => sandbox.send(edits.remove(id))}>
        Remove {name}
      </button>
    </>
  );
}

function Edit({ sandbox }: Props) {
  const { token, tokens, play } = sandbox;
  return (
    <>
      <select
        aria-label="Model to edit"
        value={token?.id ?? ''}
        onChange={({ currentTarget }) => (sandbox.chosen.value = Number(currentTarget.value))}
      >
        <option value="" disabled>
          Pick a model, here or on the table
        </option>
        {SIDES.map((side) => (
          <optgroup label={play.stage.record.scene.sides[side].name}>
            {tokens
              .filter((one) => one.side === side)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {token && <ModelEdits key={token.id} sandbox={sandbox} token={token} />}
    </>
  );
}

function Add({ sandbox }: Props) {
  const { recruits } = sandbox.edits;
  const { sides, width, depth, measure } = sandbox.play.stage.record.scene;
  return (
    <>
      <select
        aria-label="Model to add"
        value={sandbox.recruit.value}
        onChange={({ currentTarget }) => (sandbox.recruit.value = Number(currentTarget.value))}
      >
        {[...new Set(recruits.map(({ heading }) => heading))].map((group) => (
          <optgroup label={group}>
            {recruits.map(
              ({ heading, label }, index) => heading === group && <option value={index}>{label}</option>,
            )}
          </optgroup>
        ))}
      </select>
      <div class="choices" role="radiogroup" aria-label="Side to join">
        {SIDES.map((side) => (
          <label class="choice">
            <input
              type="radio"
              name="joins"
              checked={sandbox.side.value === side}
              onChange={() => (sandbox.side.value = side)}
            />
            <SideMark side={side} /> {sides[side].name}
          </label>
        ))}
      </div>
      <p class="aside">Click the table where it should stand, or give the spot:</p>
      <SpotEntry
        verb="Add"
        at={{ x: width / 2, y: depth / 2 }}
        measure={measure}
        act={(at) => sandbox.addAt(at)}
      />
    </>
  );
}

function Dice({ sandbox }: Props) {
  const { forcedDice } = sandbox.play.battle;
  return (
    <>
      <Entry verb="Force" act={(field) => sandbox.send({ intervene: 'force-die', face: field('Next die') })}>
        <Figure label="Next die" value={1} />
      </Entry>
      <p class="aside">
        Forced faces are used in order, by whoever rolls next. A die with fewer faces shows its highest.
      </p>
      {forcedDice.length > 0 && <p>Still to come: {forcedDice.join(', ')}.</p>}
    </>
  );
}

function Players({ sandbox }: Props) {
  const { stage, battle, ledger, people } = sandbox.play;
  const seat = (twoPeople: boolean) => {
    ledger.note({ twoPeople });
    sandbox.play.open();
  };
  return (
    <>
      {SIDES.map((side) => {
        const { name } = stage.record.scene.sides[side];
        return (
          <div class="player">
            <strong>
              <SideMark side={side} /> {name}
            </strong>
            <PlayerSelect
              game={stage.game}
              army={name}
              player={battle.players[side]}
              choose={(player) => sandbox.send({ intervene: 'hand-over', side, player })}
            />
          </div>
        );
      })}
      {people.length === 2 && <TwoPeople checked={ledger.notes.twoPeople} change={seat} />}
    </>
  );
}

const CONTENTS = { Edit, Add, Dice, Players };

export function SandboxPanel({ sandbox, close }: Props & { close: () => void }) {
  const Drawer = CONTENTS[sandbox.drawer.value];
  return (
    <section class="orders sandbox" aria-label="Sandbox" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <h2>Sandbox</h2>
      <div class="drawers">
        {DRAWERS.map((drawer) => (
          <button
            aria-pressed={sandbox.drawer.value === drawer}
            onClick={() => {
              sandbox.drawer.value = drawer;
              sandbox.refusal.value = '';
            }}
          >
            {drawer}
          </button>
        ))}
      </div>
      <Drawer sandbox={sandbox} />
      {sandbox.refusal.value && (
        <p class="problem" role="alert">
          {sandbox.refusal}
        </p>
      )}
      <footer>
        <small>Play waits. Each change is logged, and can be undone.</small>
        <button class="primary" onClick={close}>
          Play on
        </button>
      </footer>
    </section>
  );
}
