import type { BadgeWords } from '../../../engine/game';
import type { EffectKind } from '../state/effect';
import type { BADGES } from '../state/scene';

const words = (label: string, detail: string): BadgeWords => ({ label, detail });

export const BADGE_WORDS: Readonly<Record<keyof typeof BADGES | EffectKind, BadgeWords>> = {
  awake: words('Awake', 'It must dash at the enemy, and may detonate.'),
  carapace: words('Hardened', 'Its extra HP are lost first, and go when the next turn begins.'),
  controlled: words('Mind-controlled', 'It fights for its controller until either of them dies.'),
  disabled: words('Disabled', 'It can neither move nor attack until the Wave wears off.'),
  disengaged: words('Broke away', 'It left close combat, and cannot shoot this turn.'),
  down: words('Knocked down', 'It can do nothing until next turn’s special thingy phase.'),
  flying: words('In the air', 'Blows and blasts cannot reach it.'),
  forgetful: words('Memory lost', 'It can do nothing until next turn’s special thingy phase.'),
  held: words('Held', 'Pincers have it: it may attack, but can neither move nor leap.'),
  hesitated: words('Hesitated', 'He could not bring himself to fire, and cannot shoot this turn.'),
  hidden: words('Hidden', 'The enemy does not know where it is.'),
  intrusion: words('Intruding', 'Its side wins the next initiative.'),
  muscle: words('Steel Muscle', 'It has extra Strength until the next turn begins.'),
  protected: words('Protected', 'No power can reach it, or anyone in its bubble.'),
  ran: words('Ran', 'It can neither shoot nor cast this turn.'),
  shrouded: words('Shrouded', 'No power can reach it, good or bad.'),
  silenced: words('Silenced', 'It cannot cast this turn.'),
};
