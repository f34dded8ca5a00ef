/** The keys are parted by spaces. */
export type Shortcut = readonly [keys: string, meaning: string];

export const KeyList = ({ shortcuts }: { shortcuts: readonly Shortcut[] }) => (
  <dl>
    {shortcuts.map(([keys, meaning]) => (
      <div>
        <dt>
          {keys.split(' ').map((key) => (
            <kbd>{key}</kbd>
          ))}
        </dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);
