import { describe, expect, it } from 'vitest';
import { isBeside } from '../../src/encounter/play/footwork';
import { bug, caster, d100, d30, d4, d6, duel, Fight } from './fight';

const FAR = [bug('centipede', 10, 25)];
const [PASS, FAIL] = [d30(14), d30(21)];

describe('a skill', () => {
  it('Intimidate is what a bot uses when it would remove more of an enemy than a blow', () => {
    const choice = (armor: number) => duel({ skills: ['intimidate'] }, { armor }).instinctOf(0);
    // It routs 14 in 100. A blow takes about half the enemy's Life, and lands 20 times in 30 before Armor.
    expect(choice(18)).toMatchObject({ action: 'intimidate' });
    expect(choice(1)).toMatchObject({ action: 'brawl' });
  });

  it('Intimidate needs a Brains check and then 30 in 100, and the bug is gone on its turn', () => {
    const fight = duel({ skills: ['intimidate'] });
    expect(fight.preview('intimidate', 1).badges.get('fleeing')).toBeCloseTo((14 / 30) * 0.3, 12);
    fight.act(0, 'intimidate', 1, d30(15)).act(0, 'intimidate', 1, PASS, d100(31));
    expect(fight.bug(1).badges).toEqual([]);
    fight.act(0, 'intimidate', 1, PASS, d100(30)).begin(1);
    expect(fight.state.outcome).toMatchObject({ winner: 0, losses: ['none', 'none'] });
  });

  it('Scurry lets only a critical through, from a blow or a spell, until its next turn', () => {
    const fight = new Fight(
      [caster(10, 10, 'magic-strike')],
      [bug('cockroach', 11.3, 10, { skills: ['scurry'] })],
    );
    fight.turnOf(1, [0]).choose('scurry', 1, d30(20));
    expect(fight.act(0, 'brawl', 1, d30(2)).act(0, 'magic-strike', 1, d30(2)).life(1)).toBe(24);
    expect(fight.act(0, 'brawl', 1, d30(1)).life(1)).toBe(10);
    expect(fight.begin(1).bug(1).badges).toEqual([]);
    expect(fight.turnOf(1, [0]).choose('scurry', 1, FAIL).state.actor).toBe(0);
    expect(fight.move(1, 'run', 15, 10).refusal('scurry', 1, 1)).toMatch(/whole turn/);
  });

  it('Camouflage keeps off attacks until it moves or acts', () => {
    const fight = duel({}, { species: 'stick-bug', skills: ['camouflage'] });
    expect(fight.act(1, 'camouflage', 1, d30(15)).refusal('brawl', 1)).toBeUndefined();
    expect(fight.act(1, 'camouflage', 1, PASS).refusal('brawl', 1)).toMatch(/cannot be found/);
    expect(fight.act(1, 'brawl', 0, FAIL).refusal('brawl', 1)).toBeUndefined();
    expect(fight.act(1, 'camouflage', 1, PASS).move(1, 'run', 15, 10).bug(1).badges).toEqual([]);
  });

  it('Sticky Feet need something to climb, and keep off only those who cannot follow', () => {
    const sticky = { skills: ['sticky-feet' as const] };
    expect(duel(sticky).refusal('cling', 0)).toMatch(/no rock/);
    const fight = new Fight([bug('fly', 15, 3, sticky)], [bug('ant', 13.9, 3), bug('wasp', 16.2, 3)]);
    fight.act(0, 'cling', 0, d30(20));
    expect([fight.refusal('brawl', 0, 1), fight.refusal('brawl', 0, 2)]).toEqual([
      'Fly is clinging out of reach.',
      undefined,
    ]);
    expect(fight.act(0, 'brawl', 1, FAIL).refusal('brawl', 0, 1)).toBeUndefined();
  });

  it('Silk arms a friend with Melee, but not the Caterpillar that spins it', () => {
    const near = [
      bug('caterpillar', 10, 10, { skills: ['silk'] }),
      bug('ant', 11.3, 10, { skills: ['melee'] }),
    ];
    const fight = new Fight(near, [bug('bee', 12.5, 10)]);
    expect(fight.refusal('silk', 0)).toMatch(/without Melee/);
    expect(fight.act(0, 'silk', 1, d30(20)).act(1, 'weapon', 2, PASS, d6(1), d4(4), d30(29)).life(2)).toBe(
      11,
    );
  });
});

describe('moving', () => {
  const atRiver = (species: string, more = {}) =>
    new Fight([bug(species, 19, 10, { reflex: 8, ...more })], FAR);

  it('goes as far as Reflex on foot, and as Flight in the air', () => {
    const fight = atRiver('wasp');
    expect([11, 10.99].map((x) => fight.canMove(0, 'run', x, 10))).toEqual([true, false]);
    expect([29, 29.01].map((x) => fight.canMove(0, 'fly', x, 10))).toEqual([true, false]);
  });

  it('over water needs Swim, Water Walk or wings', () => {
    expect(atRiver('beetle').canMove(0, 'run', 26, 10)).toBe(false);
    expect(atRiver('beetle', { skills: ['swim'] }).canMove(0, 'run', 22, 10)).toBe(true);
    expect(atRiver('water-strider', { skills: ['water-walk'] }).canMove(0, 'run', 26, 10)).toBe(true);
    expect(atRiver('locust').move(0, 'fly', 22, 10).bug(0).badges).toEqual(['flying']);
    expect(atRiver('grasshopper').canMove(0, 'jump', 22, 10)).toBe(false);
  });

  it('by a jump passes over an enemy', () => {
    const fight = duel({ species: 'grasshopper' });
    expect(['run', 'jump'].map((gait) => fight.canMove(0, gait, 14, 10))).toEqual([false, true]);
  });
});

describe('a mount', () => {
  const ferry = (rider: string) =>
    new Fight(
      [
        bug('water-strider', 18, 10, { skills: ['mount', 'water-walk'] }),
        bug(rider, 16.6, 10),
        bug('bee', 18, 11.3),
      ],
      FAR,
    );

  it('takes its rider along, who cannot move by itself until it dismounts', () => {
    const fight = ferry('worm').act(1, 'ride', 0).move(0, 'run', 28, 10);
    expect(isBeside(fight.bug(0), fight.bug(1))).toBe(true);
    expect(fight.canMove(1, 'run', 26, 20)).toBe(false);
    expect(fight.act(1, 'dismount', 1).canMove(1, 'run', 26, 20)).toBe(true);
  });

  it('carries one if it is a Water Strider, and otherwise two', () => {
    expect(ferry('worm').act(0, 'carry', 1).refusal('ride', 0, 2)).toMatch(/can carry no more/);
    const riders = [bug('bee', 8.6, 10), bug('bee', 11.4, 10), bug('bee', 10, 11.4)];
    const fight = new Fight([bug('worm', 10, 10, { skills: ['mount'] }), ...riders], FAR);
    expect(fight.act(0, 'carry', 1).act(0, 'carry', 2).refusal('carry', 3)).toMatch(/can carry no more/);
  });

  it('may pick up a rider on its way, but goes no farther in all', () => {
    const fight = new Fight([bug('centipede', 5, 10, { skills: ['mount'] }), bug('worm', 12.6, 10)], FAR);
    fight.move(0, 'run', 11, 10).act(0, 'carry', 1);
    expect([20, 20.01].map((y) => fight.canMove(0, 'run', 11, y))).toEqual([true, false]);
  });

  it.each([
    ['worm', 'standing'],
    ['beetle', 'dead'],
  ])('that dies on the water leaves a %s %s', (rider, status) => {
    const fight = ferry(rider).act(0, 'carry', 1).move(0, 'run', 22, 10);
    expect(fight.refusal('dismount', 1, 1)).toMatch(/over water/);
    fight.turnOf(2).send({ type: 'edit', edit: 'remove', creature: 0 });
    expect(fight.bug(1)).toMatchObject({ status, badges: [] });
    expect(fight.told.join()).toMatch(status === 'dead' ? /drowns/ : /scrambles to the bank/);
  });
});

describe('a spell', () => {
  const withFriend = (
    spell: Parameters<typeof caster>[2],
    friend = bug('ant', 11.2, 10, { skills: ['melee'] }),
  ) => new Fight([caster(10, 10, spell), friend], [bug('spider', 12.5, 10, { skills: ['fangs'] })]);

  it('needs Magic Use', () => {
    expect(duel({ spells: ['magic-strike'], manna: 10 }).refusal('magic-strike', 1)).toMatch(
      /cannot do that/,
    );
  });

  it('Magic Strike takes 1 Life from anyone in sight, with no Armor check and no wear', () => {
    const fight = new Fight([caster(15, 25, 'magic-strike')], [bug('beetle', 35, 2)]);
    fight
      .act(0, 'magic-strike', 1, PASS)
      .act(0, 'magic-strike', 1, d30(15))
      .act(0, 'magic-strike', 1, d30(1));
    expect([fight.life(1), fight.armor(1)]).toEqual([22, 22]);
    const hidden = new Fight([caster(13, 1, 'magic-strike')], [bug('ant', 17, 1)]);
    expect(hidden.refusal('magic-strike', 1)).toMatch(/cannot see/);
  });

  it('Heal gives 1d4, up to full Life, once to each patient; a failure does not count', () => {
    const fight = withFriend('heal').setLife(1, 10).setLife(0, 23);
    expect(fight.act(0, 'heal', 1, FAIL).act(0, 'heal', 1, PASS, d4(3)).life(1)).toBe(13);
    expect(fight.refusal('heal', 1)).toMatch(/once today/);
    expect(fight.act(0, 'heal', 0, PASS, d4(4)).life(0)).toBe(24);
  });

  it('Detox cures venom', () => {
    const fight = withFriend('detox').act(2, 'fangs', 1, PASS, d6(2), d30(29));
    expect(fight.act(0, 'detox', 1, PASS).begin(1).life(1)).toBe(14);
  });

  it('Create Weapon makes a lance that adds 1d4, three times a day', () => {
    const friends = [
      [11.2, 10],
      [8.8, 10],
      [10, 11.2],
      [10, 8.8],
    ].map(([x, y]) => bug('ant', x!, y!, { skills: ['melee'] }));
    const fight = new Fight([caster(10, 10, 'create-weapon'), ...friends], [bug('bee', 12.4, 10)]);
    for (const friend of [1, 2, 3]) fight.act(0, 'create-weapon', friend, PASS);
    expect(fight.refusal('create-weapon', 4)).toMatch(/must rest/);
    expect(fight.act(1, 'weapon', 5, d30(1)).life(5)).toBe(6);
  });

  it('Magical Exoskeleton adds 2d6 to Armor, wear and all, once a day', () => {
    const fight = withFriend('magical-exoskeleton').act(2, 'brawl', 1, PASS, d6(1), d30(29));
    expect(fight.act(0, 'magical-exoskeleton', 1, PASS, d6(3), d6(4)).armor(1)).toBe(12 + 5 + 7);
    expect(fight.act(2, 'brawl', 1, PASS, d6(1), d30(23)).life(1)).toBe(15);
    expect(fight.refusal('magical-exoskeleton', 0)).toMatch(/must rest/);
  });

  it.each([
    ['plant-meld', 2, 8],
    ['earth-meld', 8, 2],
  ] as const)(
    '%s hides a bug by its own ground until it moves, three times a day',
    (spell, here, elsewhere) => {
      expect(new Fight([caster(elsewhere, 2, spell)], FAR).refusal(spell, 0)).toMatch(/is not beside/);
      const fight = new Fight([caster(here, 2, spell)], [caster(10, 20, 'magic-strike')]);
      for (const y of [2.5, 2, 2.5]) {
        expect(fight.act(0, spell, 0, PASS).refusal('magic-strike', 0, 1)).toMatch(/cannot be found/);
        expect(fight.move(0, 'run', here, y).refusal('magic-strike', 0, 1)).toBeUndefined();
      }
      expect(fight.refusal(spell, 0)).toMatch(/must rest/);
    },
  );

  it('Flight 5 lets a walker fly 5', () => {
    const fight = withFriend('flight-5');
    expect(fight.canMove(1, 'fly', 16.2, 10)).toBe(false);
    fight.act(0, 'flight-5', 1, PASS);
    expect([16.2, 16.3].map((x) => fight.canMove(1, 'fly', x, 10))).toEqual([true, false]);
  });

  it('Sticky Feet lends the skill', () => {
    const fight = new Fight([caster(15, 3, 'sticky-feet')], FAR);
    expect(fight.refusal('cling', 0)).toMatch(/cannot do that/);
    expect(fight.act(0, 'sticky-feet', 0, PASS).act(0, 'cling', 0, PASS).bug(0).badges).toContain('clinging');
  });

  it('Water Walk lasts 30 rounds, and then its bug must get to the bank', () => {
    const fight = new Fight([caster(17, 10, 'water-walk'), bug('ant', 18.2, 10)], FAR);
    fight.act(0, 'water-walk', 1, PASS).move(1, 'run', 22, 10);
    Object.assign(fight.state, { round: 29, stirred: 29 });
    expect(fight.nextRound(d6(1), d6(2), d6(3)).bug(1).badges).toEqual(['afloat', 'buoyant']);
    expect(fight.nextRound(d6(1), d6(2), d6(3)).bug(1).badges).toEqual([]);
    expect(Math.abs(fight.bug(1).x - 2200)).toBeGreaterThanOrEqual(250);
  });
});

describe('Loyalty', () => {
  const [ant, kin] = [bug('ant', 10, 10), bug('ant', 11.1, 10)];

  it('must be broken, at 10 in 100, to take a friend’s part against its own species', () => {
    const fight = new Fight([ant, bug('bee', 5, 5)], [kin, bug('bee', 8.8, 10)]);
    expect(fight.preview('brawl', 2).chance).toBeCloseTo(0.1 * (20 / 30), 12);
    expect(fight.act(0, 'brawl', 2, d100(11)).act(0, 'brawl', 2, d100(10), d30(1)).life(2)).toBe(10);
    expect(fight.act(0, 'brawl', 3, d30(1)).life(3)).toBe(10);
  });

  it('does not stop a quarrel within the species', () => {
    expect(new Fight([ant], [kin]).act(0, 'brawl', 1, d30(1)).life(1)).toBe(10);
  });
});

describe('Paranoia', () => {
  it('keeps a bug from attacking until it rolls 35 or less', () => {
    const fight = duel({}, { species: 'gnat' });
    expect(fight.begin(1, d100(36)).refusal('brawl', 0, 1)).toMatch(/too afraid/);
    expect(fight.begin(1, d100(35)).begin(1).refusal('brawl', 0, 1)).toBeUndefined();
  });
});

describe('a short fuse', () => {
  const bully = bug('centipede', 10, 10, { skills: ['intimidate'] });

  it('throws a punch at 45 in 100 when it is threatened', () => {
    const fight = new Fight([bully], [bug('ant', 11.4, 10)]);
    expect(fight.act(0, 'intimidate', 1, FAIL, d100(46)).life(0)).toBe(24);
    expect(fight.act(0, 'intimidate', 1, PASS, d100(31), d100(45), d30(1)).life(0)).toBe(10);
  });

  it('hits back at a friend who fumbled', () => {
    const fight = new Fight([bug('bee', 10, 10), bug('ant', 8.8, 10)], [bug('bee', 11.3, 10)]);
    expect(fight.act(0, 'brawl', 2, d30(30), d6(1), d30(2), d100(1), d30(1)).life(0)).toBe(10);
  });

  it('with Subdue Anger chooses whether to try, before a spell close by has its turn', () => {
    const far = [
      bug('ant', 11.4, 10, { skills: ['subdue-anger'] }),
      caster(13, 10, 'subdue-anger'),
      caster(18, 10, 'subdue-anger'),
    ];
    const fight = new Fight([bully], far);
    const provoked = () => fight.act(0, 'intimidate', 1, FAIL, d100(1));
    expect(provoked().state.asked).toBe(1);
    expect(fight.choose('hold-back', 1, PASS).life(0)).toBe(24);
    expect(provoked().choose('hold-back', 1, d30(15), PASS).life(0)).toBe(24);
    expect(provoked().choose('let-fly', 1, d30(15), d30(1)).life(0)).toBe(10);
  });
});
