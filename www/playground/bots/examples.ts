// The bots of episode-2.html, which a link opens by name.

const FILES = import.meta.glob<string>("./*.py", {
  base: "../../../examples/episode-2",
  query: "?raw",
  import: "default",
  eager: true,
});

export function exampleCode(name: string): string | undefined {
  return FILES[`./${name.trim().toLowerCase()}.py`];
}
