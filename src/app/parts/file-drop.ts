import { useSignal } from '@preact/signals';

/** What an element needs to take files dropped on it, and to show that it will. Other drags pass it by. */
export function useFileDrop(open: (files: File[]) => void) {
  const carrying = useSignal(false);
  const over = (event: DragEvent): boolean => {
    const files = event.dataTransfer?.types.includes('Files') ?? false;
    if (files) event.preventDefault();
    return files;
  };
  return {
    'data-carrying': carrying.value,
    onDragOver: (event: DragEvent) => (carrying.value = over(event)),
    onDragLeave: () => (carrying.value = false),
    onDrop(event: DragEvent) {
      carrying.value = false;
      if (over(event)) open([...event.dataTransfer!.files]);
    },
  };
}
