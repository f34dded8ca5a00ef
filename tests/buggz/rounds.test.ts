import { describe, expect, it } from 'vitest';
import type { Member } from '../../src/rulesets/buggz/army/party';
import { bug, caster, d100, d30, d6, duel, Fight } from './fight';

const FLY: Partial<Member> = { species: 'fly', skills: ['reflexive-intuition'] };
const [PASS, FAIL] = [d30(14), d30(21)];

const orderOf = ({ state }: Fight) => [state.actor, ...state.early, ...state.queue];

describe('initiative', () => {
  it('is Reflex and a d6, with ties rolled off until they break', () => {
    const fight = new Fight(
      [bug('ant', 2, 10, { reflex: 10 }), bug('ant', 5, 10)],
      [bug('bee', 10, 10, { reflex: 12 })],
    );
    expect(orderOf(fight.nextRound(d6(6), d6(1), d6(4), d6(3), d6(3), d6(2), d6(5)))).toEqual([1, 2, 0]);
  });

  it('puts a fly first if its intuition holds, and among the rest if not', () => {
    const fight = duel({ reflex: 30 }, FLY);
    expect(orderOf(fight.nextRound(d30(20), d6(6)))).toEqual([1, 0]);
    expect(fight.choose('brawl', 0, d30(1)).life(0)).toBe(10);
    expect(orderOf(fight.nextRound(FAIL, d6(1), d6(6)))).toEqual([0, 1]);
  });

  it('has flies strike at the same time, so that two can kill each other', () => {
    const fight = duel(FLY, FLY).setLife(0, 5).setLife(1, 5).nextRound(PASS, PASS);
    expect(fight.choose('brawl', 1).told).toEqual(['Fly 1 declares Brawl on Fly 2.']);
    fight.choose('brawl', 0, d30(1), d30(1));
    expect(fight.state.outcome).toMatchObject({ winner: null, losses: ['all', 'all'] });
  });
});

describe('an encounter', () => {
  it('is given up, with nobody lost, by a side that ends a round all under cover', () => {
    const fight = duel({}, { species: 'stick-bug', skills: ['camouflage'] }).act(1, 'camouflage', 1, PASS);
    expect(fight.state.outcome).toBeNull();
    expect(fight.nextRound().state.outcome).toMatchObject({ winner: 0, losses: ['none', 'none'] });
  });

  it('is drawn after 20 rounds without an attack', () => {
    const fight = duel();
    fight.state.round = 19;
    expect(fight.nextRound(d6(1), d6(2)).state.outcome).toBeNull();
    expect(fight.nextRound().state.outcome).toMatchObject({ winner: null, turns: 20 });
  });
});

describe('the next wave', () => {
  /** The caster is left wounded, worn, poisoned and out of spells; the beetle has broken its horn, and fled. */
  function afterFirstWave(nights: number) {
    const near = [
      caster(10, 10, 'magical-exoskeleton', 'heal'),
      bug('rhino-beetle', 12.8, 10, { skills: ['ram'], reflex: 1 }),
    ];
    const far = [bug('spider', 11.3, 10, { skills: ['fangs'] }), bug('ant', 10, 25, { wave: 5, reflex: 8 })];
    const waves = [{}, ...Array.from({ length: nights }, () => ({ rest: true }))];
    const fight = new Fight(near, far, { waves });
    expect(fight.bug(3).status).toBe('waiting');
    fight.act(0, 'magical-exoskeleton', 0, PASS, d6(1), d6(1));
    fight.act(2, 'fangs', 0, PASS, d6(2), d30(29));
    fight.act(1, 'ram', 2, d30(2), d6(1), d6(1), d6(1), d30(2), d100(1));
    fight.turnOf(1, [1, 2]).choose('flee', 1);
    expect(fight.bug(1).status).toBe('gone');
    return fight.setLife(2, 1).act(0, 'brawl', 2, d30(1), d6(1), d6(1), d6(1));
  }

  it('meets a party as the last one left it, with those who fled back and spells worn off', () => {
    const fight = afterFirstWave(0);
    expect(fight.state.creatures.map(({ status }) => status)).toEqual([
      'standing',
      'standing',
      'dead',
      'standing',
    ]);
    // Its turn has begun, and cost it 1 to venom.
    expect([fight.life(0), fight.armor(0), fight.bug(0).badges]).toEqual([13, 17, ['poisoned']]);
    expect(fight.refusal('magical-exoskeleton', 0)).toMatch(/must rest/);
  });

  it('after a night’s rest meets a whole one, but for the horn', () => {
    const fight = afterFirstWave(1);
    expect([fight.life(0), fight.armor(0), fight.bug(0).badges]).toEqual([24, 22, []]);
    expect(fight.refusal('magical-exoskeleton', 0)).toBeUndefined();
    expect([2, 3].map((nights) => afterFirstWave(nights).bug(1).badges)).toEqual([['hornless'], []]);
  });

  it('must be beaten too', () => {
    const fight = afterFirstWave(0);
    expect(fight.state.outcome).toBeNull();
    fight.send({ type: 'edit', edit: 'remove', creature: 3 });
    expect(fight.state.outcome).toMatchObject({ winner: 0, losses: ['none', 'all'] });
  });
});

describe('the quick bot', () => {
  const FAR = [bug('centipede', 10, 28)];
  const actionOf = (fight: Fight, actor = 0) => {
    const command = fight.instinctOf(actor);
    return command.type === 'act' ? command.action : command.type;
  };

  it('strikes with its best attack, and finishes a dying enemy with Magic Strike', () => {
    expect(actionOf(duel({ skills: ['pincers'] }))).toBe('pincers');
    const fight = new Fight([caster(10, 10, 'magic-strike')], [bug('ant', 11.2, 10)]);
    expect([actionOf(fight), actionOf(fight.setLife(1, 1))]).toEqual(['brawl', 'magic-strike']);
  });

  it('tries to scare off what it cannot hurt', () => {
    expect(actionOf(duel({ braun: 1, brains: 18, skills: ['intimidate'] }, { armor: 25 }))).toBe(
      'intimidate',
    );
  });

  it('takes cover when nearly dead, and stays there', () => {
    const fight = duel({ species: 'stick-bug', skills: ['camouflage'] });
    expect([actionOf(fight), actionOf(fight.setLife(0, 3))]).toEqual(['brawl', 'camouflage']);
    expect(actionOf(fight.act(0, 'camouflage', 0, PASS))).toBe('pass');
  });

  it('flees when its file says', () => {
    const fight = duel({ flees: 10 });
    expect([11, 10].map((life) => actionOf(fight.setLife(0, life)))).toEqual(['brawl', 'flee']);
  });

  it('gets a friend over water, by a spell or on its back', () => {
    const across = [bug('centipede', 39, 10)];
    expect(actionOf(new Fight([caster(10, 10, 'water-walk'), bug('ant', 11.2, 10)], across))).toBe(
      'water-walk',
    );
    const strider = bug('water-strider', 10, 10, { skills: ['mount', 'water-walk'] });
    expect(actionOf(new Fight([strider, bug('ant', 11.2, 10)], across))).toBe('carry');
  });

  it('lies in wait until an enemy is within a rush', () => {
    const lurker = (y: number) => new Fight([bug('spider', 10, y, { lurks: true })], FAR);
    expect([5, 15].map((y) => actionOf(lurker(y)))).toEqual(['pass', 'brawl']);
  });

  it('does not open a fight by charging several enemies alone', () => {
    const slow = [bug('worm', 4, 15, { reflex: 2 }), bug('worm', 7, 15, { reflex: 2 })];
    const near = [bug('ant', 10, 15), ...slow];
    expect([FAR, [...FAR, bug('bee', 5, 28)]].map((far) => actionOf(new Fight(near, far)))).toEqual([
      'brawl',
      'pass',
    ]);
  });
});
