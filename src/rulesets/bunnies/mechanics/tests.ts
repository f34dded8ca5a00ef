// The words for each roll that is not an attack.

type Result = readonly [verdict: string, told: string];

export interface TestWords {
  readonly pass: Result;
  readonly fail: Result;
}

/** `@` stands for the other one concerned. */
// prettier-ignore
export const TESTS = {
  dodge: { pass: ['Dodged', 'dodges'], fail: ['', 'fails to dodge'] },
  hide: { pass: ['Glanced off', 'cannot dodge, but the blow glances off'], fail: ['', 'cannot dodge, and the blow lands'] },
  tumble: { pass: ['', 'tumbles neatly'], fail: ['Stumbles', 'botches the tumble'] },
  balance: { pass: ['', 'keeps its feet after the kick'], fail: ['Falls', 'falls over after the kick'] },
  knockdown: { pass: ['Stunned', 'is stunned by the wound, but stays up'], fail: ['Knocked down', 'is stunned and knocked down'] },
  recover: { pass: ['Recovers', 'shakes off the stun'], fail: ['Stunned', 'is still stunned'] },
  conscious: { pass: ['', 'clings to consciousness'], fail: ['Passes out', 'passes out'] },
  death: { pass: ['Survives', 'survives a wound that could kill'], fail: ['', 'succumbs to its wounds'] },
  poison: { pass: ['Resists', 'resists the venom, and takes half'], fail: ['Poisoned', 'takes the whole of the venom'] },
  temper: { pass: ['', 'keeps its temper'], fail: ['Berserk', 'goes berserk'] },
  fright: { pass: ['Steady', 'passes a Fright Check at @'], fail: ['Frozen', 'fails a Fright Check at @'] },
  paralysis: { pass: ['', 'stands up to @'], fail: ['Frozen', 'is seized by Combat Paralysis before @'] },
  scent: { pass: ['Scents danger', 'catches a scent'], fail: ['', 'smells nothing'] },
  connect: { pass: ['', 'butts @'], fail: ['Misses', 'butts at @, and misses'] },
  butt: { pass: ['Bowls over', 'bowls @ over'], fail: ['', 'cannot shift @'] },
  pin: { pass: ['Pins', 'pins @'], fail: ['Fails', 'fails to pin @'] },
  free: { pass: ['Breaks free', 'breaks free of @'], fail: ['Still held', 'struggles in vain against @'] },
  heal: { pass: ['', 'reaches into @’s wounds'], fail: ['Fails', 'fails to heal @'] },
  foresight: { pass: ['A vision', 'sees the danger coming'], fail: ['No vision', 'seeks a vision, and has none'] },
} as const satisfies Record<string, TestWords>;

export type TestKind = keyof typeof TESTS;
