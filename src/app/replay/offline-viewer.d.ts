/** The viewer's page, which lacks only a battle. Made by build/offline-page.ts. */
declare module 'virtual:offline-viewer' {
  const page: string;
  export default page;
}
