/** The browser's small storage, over a map. */
export const storageOver = (stored: Map<string, string>): Storage => ({
  get length() {
    return stored.size;
  },
  key: (index) => [...stored.keys()][index] ?? null,
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => void stored.set(key, value),
  removeItem: (key) => void stored.delete(key),
  clear: () => stored.clear(),
});

export const full = (storage: Storage): Storage =>
  Object.assign(Object.create(storage), {
    setItem() {
      throw new DOMException('Full', 'QuotaExceededError');
    },
  });
