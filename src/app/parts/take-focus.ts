/** A `ref` for a control that appears in place of the one just used, so that a keyboard keeps its place. */
export const takeFocus = (control: HTMLElement | null): void => control?.focus();
