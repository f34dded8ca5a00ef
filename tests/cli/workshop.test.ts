import { expect, test } from 'vitest';
import { file } from '../library/samples';
import { benchOn, TRIAL } from '../workshop/bench';
import { json, save } from './hivefront';

test.each([{ given: 'outpost-raid' }, { given: file(TRIAL) }])(
  'a scenario saved by the Workshop plays the same battle as the one it was opened from (%#)',
  async ({ given }) => {
    const original = typeof given === 'string' ? given : save('trial.yaml', given.text);
    const saved = save('saved.yaml', (await benchOn(given)).review.text);
    expect(json(`battle ${saved} --seed 3`)).toEqual(json(`battle ${original} --seed 3`));
  },
);
