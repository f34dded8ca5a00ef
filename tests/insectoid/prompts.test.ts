import { describe, expect, it } from 'vitest';
import type { Aiming, Placing } from '../../src/engine/prompt';
import { insectoid } from '../../src/rulesets/insectoid/game';
import {
  biogiant,
  building,
  dash,
  drone,
  mandroid,
  MEN,
  officer,
  pointAt,
  rock,
  rubble,
  skirmish,
  trooper,
  type Inches,
  type Plan,
  type Skirmish,
} from '../support';

const firstOption = <T>(game: Skirmish) => game.prompt.actors[0]!.options[0] as T;

function aim(plan: Plan, target: string, kind: 'fire' | 'strike' = 'fire') {
  const game = skirmish({ first: MEN, ...plan }).until(kind);
  const option = firstOption<Aiming>(game);
  const chance = option.prospects.find((prospect) => prospect.target === game.id(target))?.chance;
  return { ...option.aim(game.id(target)), chance };
}

describe('the odds before an attack', () => {
  it('add up a volley', () => {
    // Two hits of 3 kill: 0.6 × 0.6. One, 48% of the time, takes 3: 0.36 × 4 + 0.48 × 3 = 2.88.
    expect(
      aim(
        { bugs: [drone(10, 10)], men: [[trooper(10, 20, 'blaster'), trooper(12, 20, 'blaster')]] },
        'Drone',
      ),
    ).toMatchObject({
      chance: 0.6,
      headline: 'Kills 36%; expect 2.9 of its 4 HP',
      lines: ['2 × Blaster: 5+ to hit, 60%; 3 damage'],
    });
  });

  it('count cover and beams', () => {
    // 4 faces in 10 hit; 2 beam rolls in 6 kill; the mean of 1, 2, 3, 4, 5, 5 is 10/3.
    const plan = {
      bugs: [drone(10, 10, 'pulse-gun')],
      men: [trooper(10, 20)],
      terrain: [rubble(9, 19, 2, 2)],
    };
    expect(aim(plan, 'Trooper')).toMatchObject({
      headline: 'Kills 13%; expect 1.3 of its 5 HP',
      lines: ['1 × Pulse Gun: 7+ to hit (5, cover −2), 40%; 1d6 beams of 1'],
    });
  });

  it('count armour', () => {
    // Half the shots hit, for 0, 2, 4 or 6.
    expect(
      aim({ bugs: [biogiant(10, 10)], men: [trooper(10, 20, 'heavy-pulse-gun')] }, 'BioGiant').headline,
    ).toBe('Kills 0%; expect 1.5 of its 10 HP');
  });

  it('count hesitation, and show whom the blast would catch', () => {
    // 5+ with the officer's help, then 5+ to hit.
    const odds = aim(
      { bugs: [mandroid(10, 10), drone(13, 10)], men: [[trooper(10, 20, 'blaster'), officer(12, 20)]] },
      'ManDroid',
    );
    expect(odds).toMatchObject({ headline: 'Kills 36%; expect 0.7 of its 2 HP', caught: [1] });
    expect(odds.chance).toBeCloseTo(0.36, 12);
  });

  it('count all three of a BioGiant’s blows', () => {
    // Any hit kills: 1 − 0.4³ = 0.936.
    expect(aim({ bugs: [biogiant(10, 10)], men: [trooper(11.5, 10)] }, 'Trooper', 'strike').headline).toBe(
      'Kills 94%; expect 4.7 of its 5 HP',
    );
  });

  it('are certain at point blank', () => {
    const plan = {
      bugs: [drone(10, 10, 'blaster')],
      men: [trooper(40, 40)],
      terrain: [building(11, 8, 4, 4, { owner: MEN, sp: 3 })],
    };
    expect(aim(plan, 'Building')).toMatchObject({
      chance: 1,
      headline: 'Destroys 100%; expect 3.0 of its 3 SP',
    });
  });

  it('take each model’s best weapon, and give the reason when nobody can attack', () => {
    const plan = { bugs: [drone(10, 15), drone(10, 2)], men: [trooper(10, 20, 'laser-pistol', 'blaster')] };
    expect(aim(plan, 'Drone 1').commands).toMatchObject([{ weapon: 1 }]);
    expect(aim(plan, 'Drone 2').refusal?.reason).toBe(
      'Trooper is 17" from Drone 2; its Blaster reaches 12".',
    );
  });
});

describe('a dragged move', () => {
  function drag(to: Inches, more = {}) {
    const game = skirmish({ bugs: [drone(10, 10, 'pulse-gun')], men: [trooper(27, 10)], ...more });
    const draft = firstOption<Placing>(game).draft([{ token: game.id('Drone'), ...pointAt(to) }]);
    expect(draft.refusal).toBeNull();
    return draft;
  }

  it('shows the inches spent and the shots that it would open', () => {
    expect(drag([14, 10])).toMatchObject({
      spent: '4" of 5"',
      notes: [],
      prospects: [{ target: 1, chance: 0.6 }],
    });
    expect(drag([13.99, 10]).prospects).toEqual([]);
  });

  it('stops when the movement is spent, and warns of running', () => {
    expect(drag([24, 10])).toMatchObject({
      spent: '10" of 10"',
      steps: [{ token: pointAt([20, 10]) }],
      notes: ['Running: no shooting or casting this turn'],
      prospects: [],
    });
  });

  it('bends round rock', () => {
    const [step] = drag([13, 10], { terrain: [rock(11, 9.5, 1, 1)] }).steps;
    expect(step!.token).toMatchObject(pointAt([13, 10]));
    expect(step!.path.length).toBeGreaterThan(1);
  });

  it('warns of a ManDroid that it would wake', () => {
    expect(drag([14, 10], { men: [mandroid(22, 10)] }).notes).toEqual(['Wakes ManDroid']);
  });
});

describe('the chance to detonate', () => {
  it('says whom the blast would catch', () => {
    const game = skirmish({
      bugs: [mandroid(10, 10), drone(14, 12)],
      men: [[trooper(16, 10), trooper(17, 10)]],
    });
    expect(game.play(dash('ManDroid', 'Trooper 1')).prompt.buttons).toMatchObject([
      {
        label: 'Detonate ManDroid',
        detail: '4 damage to everything within 3": 2 enemies and 1 friend.',
        caught: [1, 2, 3],
      },
      { label: 'Wait' },
    ]);
  });
});

describe('a stat card', () => {
  it.each([
    [
      'BioGiant',
      {
        Move: '4"',
        HP: '10',
        Armour: '2',
        Strength: '+4',
        Attacks: '3',
        'To hit': '5+',
        Damage: '3',
        Cost: '20',
      },
    ],
    ['ManDroid', { Move: '7"', HP: '2', 'Wakes at': '7"', Blast: '3"', 'Blast damage': '4', Cost: '10' }],
  ])('gives a %s its printed figures, marked as printed', (name, figures) => {
    const game = skirmish({ bugs: [biogiant(10, 10), mandroid(20, 10)], men: [trooper(40, 40)] });
    const printed = insectoid
      .card(game.setup, game.token(name))[0]!
      .figures.filter(({ origin }) => origin === 'printed');
    expect(Object.fromEntries(printed.map(({ label, value }) => [label, value]))).toEqual(figures);
  });
});
