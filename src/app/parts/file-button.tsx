interface Props {
  readonly label: string;
  readonly large?: boolean;
  readonly open: (file: File) => void;
}

export const FileButton = ({ label, large, open }: Props) => (
  <label class={large ? 'button large' : 'button'}>
    {label}
    <input
      class="unseen"
      type="file"
      accept=".yaml,.yml,.json"
      onChange={({ currentTarget }) => {
        const file = currentTarget.files?.[0];
        if (file) open(file);
        // So that the same file, once mended, can be chosen again.
        currentTarget.value = '';
      }}
    />
  </label>
);
