interface Props {
  readonly label: string;
  readonly large?: boolean;
  /** Whether several may be chosen at once. */
  readonly multiple?: boolean;
  readonly accept?: string;
  readonly open: (file: File, ...others: File[]) => void;
}

export const FileButton = ({ label, large, multiple, accept = '.yaml,.yml,.json', open }: Props) => (
  <label class={large ? 'button large' : 'button'}>
    {label}
    <input
      class="unseen"
      type="file"
      accept={accept}
      multiple={multiple}
      onChange={({ currentTarget }) => {
        const [file, ...others] = currentTarget.files ?? [];
        if (file) open(file, ...others);
        // So that the same file, once mended, can be chosen again.
        currentTarget.value = '';
      }}
    />
  </label>
);
