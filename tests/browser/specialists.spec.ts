import { expect } from '@playwright/test';
import { test } from './app';
import { enterArena } from './arena';

test('a gunslinger fires both guns, and his victims are healed and repaired', async ({ app }) => {
  const sure = { move: 0, leadership: 20, mendOn: 1 };
  await enterArena(
    app,
    {
      squads: [
        [
          { unit: 'drone', at: [8, 8] },
          { unit: 'juicer', at: [9.1, 8] },
          { unit: 'techoid', at: [11, 8] },
          { unit: 'squaddroid', at: [12.1, 8] },
        ],
      ],
    },
    { squads: [{ unit: 'officer', hero: 'gunslinger', gear: ['blaster', 'laser-pistol'], at: [10, 14] }] },
    { juicer: sure, techoid: sure, squaddroid: { move: 0, hp: 9, armor: 0 } },
  );
  await app.choose('Blaster only');
  await app.commitAt('Drone', '1 × Blaster');
  await expect(app.orders).toContainText('has shots left');
  await app.commitAt('SquadDroid', '1 × Laser Pistol');

  await app.choose('Repair with Techoid');
  await app.commitAt('Drone', 'repairs only droids and vehicles');
  await app.commitAt('SquadDroid', '100% to restore');
  await expect(app.log).toContainText('SquadDroid regains');
  await app.commitAt('Drone', '100% to restore');
  await expect(app.log).toContainText('Drone regains');
});
