import { expect } from '@playwright/test';
import { test, type App } from './app';
import { enterArena } from './arena';

/** A power, what it is aimed at, what is foretold, and what the log then says. */
type Trial = [power: string, at: string | [number, number] | null, forecast: string, logged: string];

const TRIALS: Trial[] = [
  ['Playful Slap', 'Trooper', 'Takes 2 of its 5 HP', 'Trooper loses 2 HP'],
  ['Hardened Carapace', null, '', 'Elder has extra HP'],
  ['Kinetic Push', 'Trooper', 'Catches 1 enemy', 'Trooper is knocked down'],
  ['BioMechanical Wave', 'Tripod', 'Catches 1 enemy', 'Tripod is disabled'],
  ['DDT Short Term Memory Loss', 'Tripod', 'It loses a turn', 'Tripod loses a turn'],
  ['Hive Mind Protection', 'Drone', 'Gains', 'Drone is at the centre of a bubble'],
  ['Hive Intrusion', null, '', 'Brood takes the initiative'],
  ['Summon Astral Swarm', [4, 4], 'Astral Swarm appears', 'Astral Swarm 1 appears'],
  ['Warp', [20, 17.9], 'Elder appears here', 'Elder vanishes'],
  ['Mind Control', 'Officer', 'It changes sides', 'Officer changes sides'],
  ['Psykik Armageddon', null, '', 'Elder loses'],
];

const idOf = (power: string) => power.toLowerCase().replaceAll(' ', '-');

async function cast(app: App, [power, at, forecast, logged]: Trial): Promise<void> {
  await app.choose(power);
  if (at === null) await app.press(`Use ${power}`);
  else await app.commitAt(at, forecast);
  await expect(app.log).toContainText(logged);
}

test('a psychic uses each sort of power, with its result foretold', async ({ app, page }) => {
  await enterArena(
    app,
    {
      squads: [
        { unit: 'elder', at: [10, 8], powers: [...TRIALS.map(([power]) => idOf(power)), 'negate'] },
        { unit: 'drone', at: [14.5, 6] },
      ],
    },
    {
      squads: [
        { unit: 'trooper', at: [10, 15] },
        { unit: 'officer', at: [20, 19] },
      ],
      vehicles: [{ chassis: 'tripod', crew: [{ unit: 'trooper' }], at: [4, 15] }],
    },
  );
  await expect(page.getByRole('region', { name: 'How to win' })).toContainText(
    /Destroy the enemy.*A trial of arms/,
  );
  await app.button('Goal').click();
  await expect(app.card).toContainText('Kinetic Push');
  for (const trial of TRIALS) await cast(app, trial);
  await expect(page.getByRole('banner')).toContainText(/2 of 2 left, \+\d summoned, \+1 captured/);
  await expect(app.model('Officer')).toContainText('Mind-controlled');
  await cast(app, ['Negate to end Mind Control', null, '', 'Officer is freed']);
});

test('a Negate answers a cast, and another answers that', async ({ app }) => {
  await enterArena(
    app,
    {
      squads: [
        { unit: 'elder', at: [10, 6], powers: ['negate', 'black-flagg', 'mystik-shroud', 'steel-muscle'] },
        { unit: 'acolyte', at: [13, 6], powers: ['eraser'] },
      ],
    },
    { squads: [{ unit: 'psykik', at: [12, 16], powers: ['nullify'] }] },
  );
  await app.commitAt('Psykik', 'Takes 2');
  await expect(app.orders).toContainText('Elder is casting Black Flagg on Psykik. Negate it?');
  await app.press('Nullify with Psykik');
  await expect(app.orders).toContainText('Black Flagg on Psykik will fail. Negate the answer?');
  await app.press('Eraser with Acolyte');
  await expect(app.log).toContainText('Psykik loses 2 HP');

  // The Acolyte could be selected, so a click on him asks before it casts.
  await app.choose('Mystik Shroud');
  await app.commitAt('Acolyte', 'Gains Mystik Shroud');
  await app.press('Mystik Shroud');
  await app.press('Let it be');
  await expect(app.model('Acolyte')).toContainText('Shrouded');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap shows what a line would catch, and its button commits', async ({ app, page }) => {
    await enterArena(
      app,
      { squads: [{ unit: 'elder', at: [10, 8], powers: ['kinetic-push', 'warp'] }] },
      { squads: [{ unit: 'trooper', at: [10, 15] }] },
    );
    const { x, y } = await app.spotAt([10, 20]);
    await page.touchscreen.tap(x, y);
    await expect(app.callout).toContainText('Catches 1 enemy');
    await expect(app.log).not.toContainText('casts');
    await app.button('Kinetic Push').tap();
    await expect(app.log).toContainText('Trooper is knocked down');
  });
});
