import { otherSide, SIDES, type Side } from '../../core/side';
import { NEW_DICE } from '../../engine/intervention';
import { PERSON } from '../../engine/record';
import { LONGEST_NAME } from '../../replay/battle-file';
import { branch } from '../../replay/reopen';
import { openRecord, randomSeed } from '../begin';
import { botNamed, opponentIn } from '../bots/names';
import { NO_PLAY_NOTES, notesAfter } from '../flow/notes';
import { captionOf } from '../keeping/captions';
import { nameOfMoment } from '../sharing/moments';
import type { SavedBattle } from '../keeping/saving';

/** Opens a new battle at a saved one's moment. The other side keeps its bot or, if it had none, gets the usual opponent. */
export async function playFrom(
  { id, game, record, notes }: SavedBattle,
  moment: number,
  side: Side,
  newDice: boolean,
): Promise<void> {
  const battle = branch(game.rules, record, moment, newDice ? randomSeed() % NEW_DICE : null);
  const { follows, deputed } = notesAfter(notes, Math.min(moment, battle.record.steps.length - 1));
  const other = battle.players[otherSide(side)];
  const opponent = botNamed(game, other) ? other : opponentIn(game);
  for (const each of SIDES) {
    const player = each === side ? PERSON : opponent;
    if (battle.players[each] !== player) battle.send({ intervene: 'hand-over', side: each, player });
  }
  const from = `, played on from ${nameOfMoment(record, moment)}`;
  const source = (await captionOf(id)).name || record.scene.title;
  const name = `${source.slice(0, Math.max(0, LONGEST_NAME - from.length))}${from}`.slice(0, LONGEST_NAME);
  openRecord(battle.record, { ...NO_PLAY_NOTES, follows, deputed }, name);
}
