import { expect, test } from 'vitest';
import type { Play } from '../../src/app/battle/play';
import { resume } from '../../src/app/battle/resume';
import { Playtest } from '../../src/app/flow/playtest';
import { Battle } from '../../src/engine/battle';
import type { Aiming } from '../../src/engine/prompt';
import { PERSON } from '../../src/engine/record';
import { loadScenario } from '../../src/library';
import { verify } from '../../src/replay/verify';
import { begin, game, handOver, opened, scenario, SEED, settled } from './playing';

const shown = ({ stage, battle }: Play) =>
  structuredClone({ scene: stage.scene.value, log: stage.log.value, record: battle.record });

async function readyToFire(): Promise<{ play: Play; playtest: Playtest; volley: readonly unknown[] }> {
  const play = await begin(['quick', PERSON]);
  for (;;) {
    const option = play.prompt.value!.actors[0]?.options.find((one): one is Aiming => one.wants === 'target');
    const volley = option?.aim(option.prospects[0]!.target).commands ?? [];
    if (volley.length > 1) return { play, playtest: new Playtest(play), volley };
    await handOver(play, 'unit');
  }
}

async function send(play: Play, commands: readonly unknown[]): Promise<void> {
  play.send(commands);
  await settled(play);
}

test('a free undo restores state, picture and log, with the bot’s moves since', async () => {
  const play = await begin([PERSON, 'quick']);
  const { undo } = new Playtest(play);
  const before = shown(play);
  expect(undo.last).toBeNull();
  await handOver(play, 'unit');
  expect(play.battle.record.steps.length).toBe(before.record.steps.length + 2);
  undo.goBackTo(undo.last);
  await settled(play);
  expect(shown(play)).toEqual(before);
});

test.each([false, true])('a volley is rewound whole, and marked; new dice: %s', async (reroll) => {
  const { play, playtest, volley } = await readyToFire();
  const before = shown(play);
  const from = before.record.steps.length;
  const faces = () =>
    play.battle.record.steps
      .slice(from)
      .flatMap(({ events }) => events)
      .flatMap((event) => (event.type === 'attack' ? [event.roll?.face] : []))
      .slice(0, 2);
  await send(play, volley);
  const first = faces();
  playtest.undo.goBackTo(playtest.undo.last);
  expect(playtest.undo.pending.value).toBe(from);
  playtest.undo.rewind(reroll);
  await settled(play);
  expect(shown(play).scene).toEqual(before.scene);
  expect(play.stage.log.value.at(-1)!.text).toContain(reroll ? 'new dice' : 'same dice');
  await send(play, volley);
  expect(String(faces()) === String(first)).toBe(!reroll);
  expect(verify(game.rules, play.battle.record)).toBeNull();
});

test('a free undo does not wipe out the mark of a rewind', async () => {
  const { play, playtest, volley } = await readyToFire();
  play.intervene({ intervene: 'force-die', face: 10 });
  await settled(play);
  await send(play, volley);
  play.undoTo(playtest.undo.last!, true);
  playtest.undo.goBackTo(playtest.undo.last);
  expect(play.battle.forcedDice).toEqual([]);
  expect(play.stage.log.value.at(-1)!.text).toContain('rewound');
});

test('a finished battle goes back to any decision of the person’s, and to none of the bot’s', async () => {
  const play = await begin([PERSON, 'quick']);
  const { undo } = new Playtest(play);
  await handOver(play, 'battle');
  const { facts } = play.battle;
  expect(facts.map((_, step) => undo.reaches(step))).toEqual(facts.map(({ side }) => side === 0));
  play.undoTo(facts.findLastIndex(({ side }) => side === 0));
  await settled(play);
  expect([play.stage.scene.value.outcome, play.prompt.value?.side]).toEqual([null, 0]);
});

test('every sandbox edit is a stored command that can be undone, and a refused one says why', async () => {
  const play = await begin([PERSON, 'quick']);
  await handOver(play, 'phase');
  const playtest = new Playtest(play);
  playtest.toggleSandbox();
  const sandbox = playtest.sandbox!;
  const { edits } = sandbox;
  const before = shown(play);
  const [one, other] = sandbox.tokens.filter(({ side }) => side === 1);
  sandbox.send(edits.move(one!.id, other!));
  expect(sandbox.refusal.value).toContain(one!.name);
  const made = [
    edits.move(one!.id, { x: 1800.4, y: 1500 }),
    edits.setGauge(one!.id, 1),
    edits.gifts[0]!.grant(one!.id),
    edits.remove(other!.id),
    ...edits.recruits.slice(0, 12).map(({ add }, at) => add(0, { x: 200 + 290 * at, y: 1100 })),
  ];
  expect(made.map((edit) => play.intervene(edit))).toEqual(made.map(() => null));
  expect(sandbox.tokens).toHaveLength(before.scene.tokens.length + 11);
  expect(verify(game.rules, play.battle.record)).toBeNull();
  for (let left = made.length; left > 0; left--) play.undoTo(playtest.undo.last!);
  expect(shown(play).scene).toEqual(before.scene);
});

async function askedToDetonate(): Promise<Play> {
  const unit = (unit: string, x: number, y: number) => ({ models: [{ unit, at: [x, y] }] });
  const army = (faction: string, ...squads: unknown[]) => ({ army: { name: faction, faction, squads } });
  const text = JSON.stringify({
    name: 'Fuse',
    table: { width: 30, depth: 24 },
    limits: false,
    sides: [
      army('insectoid', unit('mandroid', 10, 10), unit('drone', 25, 2), unit('drone', 28, 2)),
      army('human', unit('trooper', 10, 12), unit('trooper', 25, 22), unit('trooper', 28, 22)),
    ],
  });
  const { setup } = await loadScenario({ name: 'fuse.json', text });
  const play = opened(new Battle(scenario.game.rules, setup, SEED, [PERSON, PERSON]));
  for (await settled(play); !play.prompt.value!.routines?.length;) await standStill(play);
  return play;
}

async function standStill(play: Play): Promise<void> {
  const hold = play.prompt.value!.actors[0]!.options.find((option) => 'declines' in option);
  await (hold && 'command' in hold ? send(play, [hold.command]) : handOver(play, 'unit'));
}

test('a standing order answers for the phase, outlasts a reload, and then lapses', async () => {
  const first = await askedToDetonate();
  first.standBy(first.prompt.value!.routines!.find(({ brief }) => brief)!);
  const play = opened(resume(game, first.battle.record), first.ledger.notes);
  await settled(play);
  expect(play.ledger.standing).toHaveLength(1);
  while (play.ledger.standing.length > 0) {
    expect(play.prompt.value!.routines).toEqual([]);
    await standStill(play);
  }
  expect(play.ledger.notes.follows.length).toBeGreaterThan(0);
});

test('a standing order that is withdrawn or undone asks again', async () => {
  const play = await askedToDetonate();
  const { ask, routines } = play.prompt.value!;
  const { undo } = new Playtest(play);
  play.standBy(routines![0]!);
  await settled(play);
  play.undoTo(undo.last!);
  await settled(play);
  expect([play.ledger.standing, play.prompt.value!.ask]).toEqual([[], ask]);
  play.standBy(routines![0]!);
  await settled(play);
  play.ledger.withdraw(play.ledger.standing[0]!);
  await standStill(play);
  expect(play.prompt.value!.ask).toBe(ask);
});
