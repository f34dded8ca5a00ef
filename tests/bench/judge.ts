/** Prints a figure, and fails the run if it is out of bounds. */
export function judge(line: string, holds: boolean): void {
  console.log(`${holds ? '  ' : '! '}${line}`);
  if (!holds) process.exitCode = 1;
}

/** Runs the parts named on the command line, or all of them. */
export async function runParts(
  parts: Readonly<Record<string, () => Promise<void> | void>>,
  asked: readonly string[],
): Promise<void> {
  const unknown = asked.find((name) => !(name in parts));
  if (unknown)
    throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
  for (const [name, part] of Object.entries(parts)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(name);
    await part();
  }
}
