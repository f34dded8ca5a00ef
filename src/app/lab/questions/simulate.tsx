import { signal } from '@preact/signals';
import { bothSides, SIDES } from '../../../core/side';
import type { Seeds } from '../../../lab/batch';
import { simulate } from '../../../lab/simulate';
import { basisOf } from '../../../lab/study';
import type { Summary } from '../../../lab/summary';
import { USUAL } from '../../../lab/usual';
import { loadScenario } from '../../../library/load';
import { rulesInForce } from '../../keeping/rules-in-force';
import { ArmySelect } from '../army-fields';
import type { Desk } from '../desk';
import { RemoveButton, TextField } from '../fields';
import { withAsked, type Question } from '../question';
import { ScenarioChoice } from '../scenario-choice';
import { View, type Simulated } from './simulated';

/** Often enough for the answer to be seen sharpening. */
const SLICE_MS = 200;

const AS_WRITTEN = '';

const OF_PARTIES = {
  asks: 'Will this encounter kill my party?',
  promise:
    'You get the chance of losing a character and of losing the whole party, how sure each is, and battles that went each way to watch.',
  sides: ['Party', 'Opposition'],
};

const OF_ARMIES = {
  asks: 'How does this scenario play out?',
  promise: 'You get each side’s wins and survivors, how sure the score is, and battles to watch.',
  sides: ['First side', 'Second side'],
};

export function simulateQuestion(
  desk: Desk,
  attempt: (task: () => Promise<void>) => void,
): Question<Simulated> {
  const { asks, promise, sides } = desk.priced ? OF_ARMIES : OF_PARTIES;
  const standIns = bothSides(() => signal(AS_WRITTEN));
  const battles = signal(String(USUAL.battles));
  /** The set-up of a battle that was sent here, which is played as it stands until it is put away. */
  const sent = signal<unknown>(undefined);

  function take(ids: readonly string[]): void {
    sent.value = undefined;
    ids.slice(0, 2).forEach((id, side) => (standIns[side]!.value = id));
  }

  function Sent() {
    const { title, sides } = desk.bench.value.game.rules.emptyScene(sent.value);
    return (
      <fieldset>
        <legend>The battle that you sent</legend>
        <div class="chosen">
          <span>
            {title}: {sides[0].name} v {sides[1].name}
          </span>
          <RemoveButton name="the battle that you sent" remove={() => (sent.value = undefined)} />
        </div>
      </fieldset>
    );
  }

  const Chosen = () => (
    <>
      <ScenarioChoice
        desk={desk}
        label="Scenario"
        recast={standIns.some(({ value }) => value !== AS_WRITTEN)}
        attempt={attempt}
      />
      {SIDES.map((side) => (
        <fieldset>
          <legend>{sides[side]}</legend>
          <ArmySelect
            desk={desk}
            label={sides[side]!}
            id={standIns[side].value}
            none={`${desk.kit.nameOf(desk.kit.armiesOf(desk.table)[side])}, as written`}
            choose={(id) => (standIns[side].value = id)}
          />
        </fieldset>
      ))}
    </>
  );

  return {
    id: 'simulate',
    name: 'Simulate',
    asks,
    promise: [
      `The scenario is played again and again by the real rules, with the sides as it has them. Put ${desk.words.anArmy} of your own in either, or drop its file on the page.`,
      promise,
    ],
    action: 'Simulate',
    ownScenario: true,
    take,
    start(ids, { setup }) {
      for (const standIn of standIns) standIn.value = AS_WRITTEN;
      take(setup ? [] : ids);
      sent.value = setup;
    },
    Form: () => (
      <>
        {sent.value ? <Sent /> : <Chosen />}
        <TextField label="Battles" text={battles} form="count" />
      </>
    ),
    inquiry() {
      const [given, ready] = [desk.scenario.value ?? desk.kit.tables[0]!, sent.value];
      const armies = standIns.map(({ value }) =>
        ready || value === AS_WRITTEN ? undefined : desk.chosen(value).given,
      );
      const count = Number(battles.value);
      return async (study, follow) => {
        const { crew, kit, bots, seed, signal } = study;
        const setup = ready ?? (await loadScenario(given, { armies, inForce: rulesInForce.value })).setup;
        const basis = basisOf({ ...study, tables: [setup] }, kit.armiesOf(setup));
        const play = (seeds: Seeds) => crew.ask((hand) => hand.batch(setup, bots, seeds));
        const batcher = { size: crew.size, sliceMs: SLICE_MS, signal, play };
        return withAsked<Omit<Simulated, keyof Summary>, Summary>({ setup, basis }, (_, relay) =>
          simulate(batcher, { first: seed, count }, relay),
        )(study, follow);
      };
    },
    View,
  };
}
