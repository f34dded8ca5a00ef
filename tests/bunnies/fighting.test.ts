import { describe, expect, test } from 'vitest';
import { beast, Meadow, rabbit, three } from './meadow';

const CRITICAL = three(4);
const [HIT, MISS] = [three(8), three(16)];

const LASH = { skills: { brawling: 13, acrobatics: 13, 'bunny-lash': 15 } };

/** The second has hit points enough not to be stunned by a light blow. */
const duel = (ours = {}, theirs = {}) =>
  new Meadow([rabbit({ name: 'Ash', ...ours })], [rabbit({ name: 'Elm', ht: 14, ...theirs })]);

describe('blows', () => {
  test.each([
    ['rabbit', 6],
    ['fox', 4],
    ['wolf', 3],
  ])('a ST 10 bite that rolls 6 does a %s %i', (species, injury) => {
    const meadow = new Meadow([rabbit()], [beast(species, { ht: 14 })]).act('bite', 1, CRITICAL, 6);
    expect(meadow.at(1).sheet.hp - meadow.hp(1)).toBe(injury);
  });

  test('the log explains each roll', () => {
    expect(duel().act('bite', 1, HIT).do('retreat', three(10)).lines).toEqual([
      'Ash bites at Elm: on target; rolls 8 against DX 10.',
      'Elm dodges; rolls 10 against 10 (Dodge 7, retreat +3).',
      'Elm gives ground.',
    ]);
  });

  test('a claw impales, but only crushes a large animal unless it finds the nose', () => {
    expect(duel().act('claw', 1, CRITICAL, 6).hp(1)).toBe(14 - 2 * 2);
    const wolf = () => new Meadow([rabbit({ st: 13 })], [beast('wolf')]);
    expect([wolf().act('claw', 1, CRITICAL, 6).hp(1), wolf().act('nose', 1, CRITICAL, 6).hp(1)]).toEqual([
      35 - 3,
      35 - 4,
    ]);
  });

  test('the vitals need Bunny-lash and a small foe, and triple the injury', () => {
    expect(duel().fault('vitals', 1)).toBe('unknown');
    expect(new Meadow([rabbit(LASH)], [beast('medium-dog')]).fault('vitals', 1)).toMatch(/smaller than/);
    expect(new Meadow([rabbit(LASH)], [beast('fox')]).act('vitals', 1, CRITICAL, 5).hp(1)).toBe(
      22 - (5 - 4 + 3 - 1) * 3,
    );
  });

  test('a kick is at -2, adds the skill’s bonus, and after a miss may end in a fall', () => {
    expect(
      duel({ skills: { brawling: 12 } })
        .act('kick', 1, CRITICAL, 5)
        .hp(1),
    ).toBe(14 - 6);
    expect(duel().act('kick', 1, three(9), three(10)).at(0).badges).toEqual([]);
    expect(duel().act('kick', 1, three(9), three(11)).at(0).badges).toEqual(['down']);
  });

  test('a cuff is at plain DX, and hurts only on a 6', () => {
    expect(duel(LASH).act('cuff', 1, three(11)).lines[0]).toContain('a miss');
    expect([5, 6].map((face) => duel().act('cuff', 1, CRITICAL, face).hp(1))).toEqual([14, 13]);
  });

  test('a stone is used up, and cannot be retreated from', () => {
    const meadow = new Meadow([rabbit({ stones: 1, skills: { throwing: 15 } })], [beast('fox')], {
      apart: 4,
    });
    meadow.act('stone', 1, three(10), three(9), 6);
    expect(meadow.lines[0]).toContain('against 10 (Throwing 15, size +1, range −6)');
    expect([meadow.hp(1), meadow.pass().fault('stone', 1)]).toEqual([20, 'It has none left.']);
  });

  test('a charge spoils a blow, unless it is all-out', () => {
    const apart = () => new Meadow([rabbit({ dx: 16 })], [rabbit()], { apart: 3 });
    expect(apart().move('charge', 3).act('bite', 1, MISS).lines[1]).toContain(
      'against 9 (DX 16, on the run −7)',
    );
    expect(apart().do('all-out-sure').move('charge', 3).act('bite', 1, three(17)).lines[2]).toContain(
      'against 20',
    );
  });

  test('all-out gives two blows or more damage, and leaves no dodge', () => {
    const twice = duel().do('all-out-twice').act('bite', 1, MISS).act('claw', 1, MISS);
    expect(twice.act('bite', 0, HIT, 4).hp(0)).toBe(7);
    expect(duel().do('all-out-hard').act('bite', 1, CRITICAL, 4).hp(1)).toBe(14 - 6);
  });
});

describe('dodging', () => {
  test('it asks only when there is a choice, and each choice comes once a turn', () => {
    const meadow = duel({}, { skills: { acrobatics: 12 } })
      .do('all-out-twice')
      .act('bite', 1, HIT);
    expect(meadow.buttons).toEqual(['Dodge', 'Retreat', 'Dodge acrobatically', 'Retreat acrobatically']);
    meadow.do('tumble', three(12), three(9)).act('bite', 1, HIT);
    expect([meadow.hp(1), meadow.buttons]).toEqual([14, ['Dodge', 'Retreat']]);
  });

  test('a second blow that a retreat puts out of reach is said to be lost', () => {
    const missed = duel().do('all-out-twice').act('bite', 1, MISS);
    expect(missed.pass().lines.join()).toContain('does not strike its second blow');
    const left = duel().do('all-out-twice').act('bite', 1, HIT).do('retreat', three(5));
    expect(left.pass().lines.join()).toContain('loses its second blow, with nobody left in reach');
    const both = duel().do('all-out-twice').act('bite', 1, MISS).act('claw', 1, MISS);
    expect(both.lines.join()).not.toContain('second blow');
  });

  test('a botched tumble is at -2', () => {
    const meadow = duel({}, { skills: { acrobatics: 12 } }).act('bite', 1, HIT);
    expect(meadow.do('tumble', three(13), three(6), 4).hp(1)).toBe(11);
  });

  test('a load slows the dodge until it is dropped', () => {
    const laden = () => duel({}, { load: 40 }).pass();
    const dodge = (meadow: Meadow) => meadow.pass().act('bite', 1, HIT).do('dodge', three(5)).lines.at(-1);
    expect([dodge(laden()), dodge(laden().do('drop'))]).toEqual([
      expect.stringContaining('Dodge 5'),
      expect.stringContaining('Dodge 7'),
    ]);
  });
});

describe('close combat', () => {
  const held = () => duel().act('hold', 1, CRITICAL, 4);

  test('the victim of a hold cannot move, and nobody rips until the holder’s next turn', () => {
    const meadow = held();
    expect(() => meadow.move('step', 1)).toThrow('cannot move');
    expect(meadow.fault('rip', 0)).toMatch(/needs a hold/);
    expect(meadow.pass().fault('rip', 1)).toBeNull();
    expect(meadow.pass().fault('rip', 0)).toBeNull();
  });

  test('a rip meets half Dodge, and finds the vitals on a 1 or 2', () => {
    const rip = (spot: number) => held().pass().act('rip', 1, HIT, three(5), spot, 4);
    expect(rip(2).lines).toContain('Elm fails to dodge; rolls 5 against 3 (Dodge 7, halved by a rip −4).');
    expect([rip(2).hp(1), rip(3).hp(1)]).toEqual([11 - 6, 11 - 3]);
  });

  test('a holder who is ripped may let go for its full Dodge', () => {
    const meadow = held().pass().pass().act('rip', 0, HIT);
    expect(meadow.buttons).toEqual(['Dodge', 'Let go and dodge']);
    meadow.do('let-go-and-dodge', three(6));
    expect([meadow.hp(0), meadow.hp(1), meadow.at(1).badges]).toEqual([10, 11, []]);
  });

  test('breaking free takes the better margin, and repeats the injury', () => {
    expect(held().act('break-free', 0, three(10), three(10)).at(1).badges).toEqual(['held']);
    const meadow = held().act('break-free', 0, three(10), three(9));
    expect([meadow.hp(1), meadow.at(1).badges]).toEqual([14 - 3 - 3, []]);
    expect(meadow.pass().act('bite', 0, MISS).lines.at(-1)).toContain('(DX 10, shock −3)');
  });

  test('a butt fells for two turns, fells a butter who loses, and cannot shift a fox', () => {
    const meadow = duel().act('butt', 1, three(10), three(9), three(10), three(9));
    expect(meadow.do('get-up').at(1).badges).toEqual(['down']);
    expect([meadow.pass().do('get-up').at(1).badges, meadow.hp(1)]).toEqual([[], 14]);
    expect(duel().act('butt', 1, three(10), three(9), three(10), three(11)).at(0).badges).toEqual(['down']);
    expect(new Meadow([rabbit()], [beast('fox')]).fault('butt', 1)).toMatch(/too strong/);
  });

  test('Bunny-lash stands in for ST, with +2 in a pin, and the pinned are helpless', () => {
    const meadow = duel(LASH).act('butt', 1, three(10), three(14), three(10), three(14)).pass();
    meadow.act('pin', 1, three(10), three(16));
    expect([meadow.at(1).badges, meadow.fault('bite', 0)]).toEqual([
      ['down', 'held', 'pinned'],
      expect.stringMatching(/pinned/),
    ]);
    expect(meadow.pass().act('bite', 1, HIT, 4).hp(1)).toBe(11);
  });
});

describe('wounds', () => {
  const mauled = (...faces: (number | number[])[]) =>
    new Meadow([beast('fox')], [rabbit({ name: 'Elm' })]).act('bite', 1, CRITICAL, ...faces);

  test('shock lasts one turn', () => {
    const meadow = mauled(1).act('bite', 0, MISS).pass().act('bite', 0, MISS);
    expect(meadow.lines.slice(-2)).toEqual([
      expect.stringContaining('(DX 10, shock −4)'),
      expect.stringMatching(/against DX 10.$/),
    ]);
  });

  test('a wound over half its hit points stuns, and may knock down', () => {
    const meadow = mauled(2, three(11), three(11));
    expect([meadow.at(1).badges, meadow.chooser.id]).toEqual([['down', 'stunned'], 0]);
    expect(meadow.pass(three(10)).chooser.id).toBe(1);
  });

  test('at 0 it may pass out, and is lost if left behind', () => {
    const { outcome } = mauled(4, three(10), three(11)).state;
    expect(outcome).toMatchObject({ winner: 0, losses: ['none', 'all'] });
  });

  test('it rolls against death at minus its hit points and each 5 further', () => {
    const savaged = (...faces: number[][]) =>
      new Meadow([beast('cougar')], [rabbit()]).act('bite', 1, CRITICAL, [4, 4, 5], ...faces).at(1).status;
    expect(savaged(three(10), three(11))).toBe('dead');
    expect(savaged(three(10), three(10), three(10), three(11))).toBe('standing');
  });

  test('a berserker that fails its IQ roll feels nothing, and attacks all-out', () => {
    const meadow = new Meadow([beast('fox')], [rabbit({ traits: ['berserk'] })]).act(
      'bite',
      1,
      CRITICAL,
      2,
      three(11),
    );
    expect(meadow.act('bite', 0, three(15)).lines.at(-1)).toContain('against 14 (DX 10, all-out +4)');
  });
});

describe('creatures', () => {
  test('venom is halved by a HT roll, and kept out by Toughness', () => {
    const bitten = (more = {}) => new Meadow([beast('cottonmouth')], [rabbit({ ht: 14, ...more })]);
    expect([10, 11].map((total) => bitten().act('bite', 1, CRITICAL, three(total), 3, 4).hp(1))).toEqual([
      14 - 1 - 3,
      14 - 1 - 7,
    ]);
    expect(
      bitten({ traits: ['toughness'] })
        .act('bite', 1, CRITICAL)
        .hp(1),
    ).toBe(14);
    expect(new Meadow([beast('scorpion')], [rabbit()]).fault('bite', 1)).toBe('unknown');
  });

  test('a raptor is out of reach until it strikes, and does half without a swoop', () => {
    expect(new Meadow([rabbit()], [beast('falcon')]).fault('bite', 1)).toMatch(/in the air/);
    const meadow = new Meadow([beast('falcon')], [rabbit({ ht: 14 })], { apart: 5 })
      .move('fly', 5)
      .act('bite', 1, CRITICAL, 3);
    expect([meadow.hp(1), meadow.fault('bite', 0)]).toEqual([8, null]);
    expect(meadow.pass().act('bite', 1, CRITICAL, 3).hp(1)).toBe(6);
  });

  test('a human may be paralysed, and a hunter’s gun does a die more and startles', () => {
    expect(new Meadow([rabbit()], [beast('human')]).pass(three(9)).at(1).badges).toEqual(['frozen']);
    const meadow = new Meadow([beast('hunter')], [rabbit({ fears: { noise: 'mild' } })], {
      apart: 20,
      fright: true,
    });
    meadow.act('shot', 1, CRITICAL, [1, 1, 2], three(9));
    expect([meadow.hp(1), meadow.at(1).badges]).toEqual([6, ['frozen']]);
  });

  test('a hunter wins by carrying off its prey', () => {
    const meadow = new Meadow([beast('fox')], [rabbit(), rabbit()], { aims: ['hunt'] });
    meadow.act('bite', 1, CRITICAL, 4, three(10), three(11)).pass();
    expect(meadow.choice).toMatchObject({ action: 'carry-off' });
    expect(meadow.do('carry-off').state.outcome).toMatchObject({ winner: 0, losses: ['none', 'some'] });
  });
});

describe('fright and flight', () => {
  test('a failed Fright Check freezes for its margin, once', () => {
    const meadow = new Meadow([beast('fox')], [rabbit()], { apart: 5, fright: true }).pass(three(12));
    expect([meadow.chooser.id, meadow.pass().chooser.id, meadow.pass().chooser.id]).toEqual([0, 0, 1]);
    expect(meadow.at(1).badges).toEqual([]);
  });

  test('a large stranger is a monster', () => {
    const meadow = new Meadow(
      [beast('wolf', { strange: true })],
      [rabbit({ fears: { monsters: 'inborn' } })],
      { fright: true },
    );
    expect(meadow.pass(three(8)).lines[0]).toContain('(IQ 10, fear of monsters −2)');
  });

  test('a lurker may be scented, and a failed roll is not told', () => {
    const sniffed = (total: number) =>
      new Meadow([beast('crow'), rabbit({ smell: 2 })], [beast('fox', { lurks: true })], { apart: 4 }).pass(
        three(total),
      );
    expect([sniffed(12).at(2).status, sniffed(13).at(2).status, sniffed(13).lines]).toEqual([
      'standing',
      'lurking',
      [],
    ]);
  });

  test('a rabbit escapes only by a burrow, and a party that flees wins so', () => {
    const meadow = new Meadow([rabbit()], [beast('fox')], { aims: ['flee'] });
    expect(meadow.fault('escape')).toBe('It must be at a burrow.');
    expect(meadow.send(meadow.choice).state.outcome).toMatchObject({ winner: 0, losses: ['none', 'none'] });
  });

  test('a jump goes over an enemy', () => {
    const meadow = new Meadow([rabbit({ st: 12 })], [rabbit()]);
    expect(() => meadow.move('run', 3)).toThrow('through an enemy');
    expect(meadow.move('jump', 3).at(0).y).toBe(2300);
  });
});

describe('psionics', () => {
  const empath = (traits = ['empathy']) =>
    rabbit({ traits, powers: { healing: 3 }, skills: { healing: 12 } });

  function ward(patient = rabbit(), healer = empath()) {
    const meadow = new Meadow([healer, patient], [beast('fox')], { apart: 9 });
    return meadow.send({ type: 'edit', edit: 'life', creature: 1, value: 5 });
  }

  test('an Empath attacks no rabbit, and with Greater Animal Empathy not even a fox', () => {
    const fault = (healer: ReturnType<typeof rabbit>, species: string) =>
      new Meadow([healer], [beast(species)]).fault('bite', 1);
    expect([fault(empath(), 'rabbit'), fault(empath(), 'fox')]).toEqual([
      'An Empath cannot attack a rabbit.',
      null,
    ]);
    expect(fault(empath(['empathy', 'greater-animal-empathy']), 'fox')).toBe(
      'This Empath can attack nothing.',
    );
  });

  test('healing restores up to its power for as much Fatigue, and a botch hurts', () => {
    const after = (...faces: (number | number[])[]) => {
      const meadow = ward().act('heal', 1, ...faces);
      return [meadow.hp(1), meadow.at(0).gauges[1]!.value];
    };
    expect([after(three(12)), after(three(13), 4), after(three(17), 4, 1)]).toEqual([
      [8, 7],
      [5, 6],
      [4, 6],
    ]);
    expect(ward().choice).toMatchObject({ action: 'heal', target: 1 });
  });

  test('only Greater Animal Empathy heals another species', () => {
    expect(ward(beast('weasel')).fault('heal', 1)).toMatch(/only rabbits/);
    expect(ward(beast('weasel'), empath(['empathy', 'greater-animal-empathy'])).fault('heal', 1)).toBeNull();
  });

  test('a Seer shows up a lurker in range, and its warning helps one dodge', () => {
    const seer = (esp: number) => rabbit({ powers: { esp }, skills: { foresight: 12 } });
    const foreseen = (esp: number) =>
      new Meadow([seer(esp)], [beast('fox', { lurks: true })], { apart: 9 }).do('foresee', three(12));
    expect([foreseen(5).at(1).status, foreseen(4).at(1).status]).toEqual(['standing', 'lurking']);
    const meadow = new Meadow([seer(1)], [beast('fox')])
      .do('foresee', three(12))
      .act('bite', 0, HIT)
      .do('dodge', three(8));
    expect([meadow.hp(0), meadow.at(0).badges]).toEqual([10, []]);
  });
});
