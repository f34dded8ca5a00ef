import { describe, expect, it, vi } from 'vitest';
import type { TableEvent } from '../../src/table/events';
import { Playback } from '../../src/tabletop/playback';
import { scene } from './scenes';

const turn = (number: number): TableEvent => ({ type: 'phase', turn: number, phase: 'fire' });

function started() {
  const cue = vi.fn(() => 100);
  const playback = new Playback(cue);
  playback.jump(scene());
  return { cue, playback };
}

describe('playback', () => {
  it('lets each event take effect in order, once its cue has run', async () => {
    const { playback } = started();
    const seen: number[] = [];
    const reels = [2, 3].map((number) => playback.queue([turn(number)], (_, after) => seen.push(after.turn)));
    playback.advance(0);
    playback.advance(99);
    expect(seen).toEqual([]);
    playback.advance(1);
    expect(seen).toEqual([2]);
    playback.advance(100);
    await Promise.all(reels);
    expect(seen).toEqual([2, 3]);
  });

  it('gives what is left of a slow frame to the events that follow', () => {
    const { playback } = started();
    void playback.queue([turn(2), turn(3), turn(4)]);
    playback.advance(0);
    playback.advance(250);
    expect(playback.scene?.turn).toBe(3);
    playback.advance(50);
    expect(playback.scene?.turn).toBe(4);
  });

  it('returns the time that the last event left over, and takes it back', () => {
    const { playback } = started();
    void playback.queue([turn(2)]);
    playback.advance(0);
    const spare = playback.advance(230);
    void playback.queue([turn(3)]);
    expect(playback.advance(0, spare)).toBe(30);
    expect(playback.scene?.turn).toBe(3);
  });

  it('cues nothing when instant', () => {
    const { cue, playback } = started();
    void playback.queue([turn(2), turn(3)]);
    playback.advance(Infinity);
    expect(playback.scene?.turn).toBe(3);
    expect(cue).not.toHaveBeenCalled();
  });

  it('resolves and drops what is left when a listener jumps', async () => {
    const { playback } = started();
    const elsewhere = { ...scene(), turn: 9 };
    const played = playback.queue([turn(2), turn(3)], () => playback.jump(elsewhere));
    playback.advance(Infinity);
    await played;
    expect(playback.scene).toBe(elsewhere);
  });

  it('reports a listener that throws, and still reaches the right scene', async () => {
    const { playback } = started();
    const played = playback.queue([turn(2), turn(3)], () => {
      throw new Error('broken listener');
    });
    playback.advance(Infinity);
    await expect(played).rejects.toThrow('broken listener');
    expect(playback.scene?.turn).toBe(3);
  });
});
