// The modules that scripts/vite/sandbox-files.js makes.

declare module "*?bundled" {
  const code: string;
  export default code;
}

declare module "virtual:pyodide-files" {
  /** Each path is relative to the page. */
  const files: { name: string; path: string; bytes: number }[];
  export default files;
}
