import { expect } from '@playwright/test';
import { test, type App } from './app';
import { enterArena } from './arena';

const LEADER = { unit: 'drone', at: [28, 2] };
const SENTRY = { unit: 'officer', at: [28, 22] };
const crew = [{ unit: 'drone' }];

async function drive(app: App, vehicle: string, to: [number, number], forecast: string): Promise<void> {
  const [from, end] = [await app.spotAt(vehicle), await app.spotAt(to)];
  await app.carry(from, { x: end.x - from.x, y: end.y - from.y });
  await expect(app.callout).toContainText(forecast);
  await app.page.mouse.up();
  await app.asked();
}

test('a walker rams a man who leaps clear, then grabs him and keeps hold', async ({ app }) => {
  const walker = { name: 'Walker', chassis: 'light', drive: 'small-legs', crew, gear: ['power-pincers'] };
  await enterArena(
    app,
    { squads: [LEADER], vehicles: [{ ...walker, at: [8, 4] }] },
    { squads: [{ unit: 'trooper', at: [8, 9] }, SENTRY] },
    { trooper: { move: 0, hp: 20 } },
  );
  await app.choose('Ram');
  await app.commitAt([8, 12.5], 'Trooper takes 16 damage unless it leaps clear');
  await expect(app.orders).toContainText('Walker is about to hit Trooper for 16 damage');
  await app.press('Leap clear');
  await expect(app.log).toContainText('clear, at the cost of one attack');

  await drive(app, 'Walker', await app.placeOf('Trooper'), 'Could then grab Trooper');
  await app.commitAt('Trooper', 'Grabs for');
  await expect(app.log).toContainText(/tries to keep hold of Trooper.*held fast/);
  await expect(app.model('Trooper')).toContainText('Held');
});

test('a flyer bombs and grazes, and the bot can be asked to play the selected one', async ({ app }) => {
  const flyer = { chassis: 'light-flyer', crew, gear: ['bomb', 'razor-wings'] };
  await enterArena(
    app,
    {
      squads: [LEADER],
      vehicles: [
        { ...flyer, name: 'Wasp', at: [8, 4] },
        { ...flyer, name: 'Gnat', at: [16, 4] },
        { ...flyer, name: 'Midge', at: [22, 4] },
      ],
    },
    { squads: [{ unit: 'trooper', at: [8, 11] }, SENTRY] },
    { trooper: { move: 0, hp: 40 } },
  );
  await app.button('Midge').click();
  await app.press('This unit');
  await expect(app.button('Midge')).toBeHidden();
  await app.commitAt('Midge', '');
  await expect(app.callout).toContainText('Midge has already acted');

  await app.button('Wasp').click();
  await app.choose('Bombing run');
  await drive(app, 'Wasp', [8, 16], 'Bomb on Trooper');
  await expect(app.log).toContainText('Wasp bombs Trooper');
  await app.choose('Graze');
  await drive(app, 'Gnat', [5, 14], 'Razor Wings on Trooper');
  await expect(app.log).toContainText(/Gnat .* Trooper \(Razor Wings\).*a hit/);
});

test('a bombing run over two enemies waits for the player to choose between them', async ({ app }) => {
  const wasp = { name: 'Wasp', chassis: 'light-flyer', crew, gear: ['bomb'], at: [8, 4] };
  await enterArena(
    app,
    { squads: [LEADER], vehicles: [wasp] },
    { squads: [{ unit: 'trooper', at: [8, 9] }, { unit: 'psykik', at: [8, 15] }, SENTRY] },
  );
  await app.choose('Bombing run');
  await drive(app, 'Wasp', [8, 19], 'Bomb on Psykik');
  await expect(app.log).not.toContainText('bombs');
  await app.commitAt('Trooper', '');
  await expect(app.callout).toContainText('Bomb on Trooper');
  await app.press('Next target');
  await expect(app.callout).toContainText('Bomb on Psykik');
  await app.press('Next target');
  await app.press('Bombing run here');
  await expect(app.log).toContainText('Wasp bombs Trooper');
});

test('picking a target stages a bombing run over it', async ({ app }) => {
  const wasp = { name: 'Wasp', chassis: 'light-flyer', crew, gear: ['bomb'], at: [8, 4] };
  await enterArena(
    app,
    { squads: [LEADER], vehicles: [wasp] },
    { squads: [{ unit: 'trooper', at: [8, 12] }, SENTRY] },
  );
  await app.choose('Bombing run');
  await expect(app.orders).toContainText('Pick an enemy for Wasp to bomb');
  await app.commitAt('Trooper', '');
  await expect(app.callout).toContainText('Bomb on Trooper');
  await app.press('Bombing run here');
  await expect(app.log).toContainText('Wasp bombs Trooper');
});
