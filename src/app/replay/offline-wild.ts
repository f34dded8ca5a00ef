// Stands in for src/tabletop/wild.ts in an exported page, which holds only the pictures of its own battle.

const pictures = document.querySelectorAll<HTMLMetaElement>('meta[name^="wild/"]');

export default Object.fromEntries([...pictures].map(({ name, content }) => [name, content]));
