/** A question that cannot be put as it stands. */
export class BadQuestion extends Error {
  override readonly name = 'BadQuestion';
}
