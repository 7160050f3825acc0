import { html, LitElement, nothing, type TemplateResult } from "lit";
import { LAYERS, type Layer } from "../board/scene";
import { KnightSearch } from "../element/knight-search";
import type { Session } from "../element/session";
import { explain, init, type Mode, type Words } from "../engine/game";
import { restoreTheme, switchTheme } from "../site/theme";
import type { CurrentGame, ShowGame, Tool } from "../site/tool";
import { Address } from "./address";
import { inMode, inVariant, OPENING, withChange, withNewBomb, withNewLevel } from "./choices";
import { levelBar } from "./level-bar";
import { masthead } from "./masthead";
import { TOOLS, type ToolEntry } from "./tools";
import "./turns";

/** The full page. The game itself lives in its `<knight-search>`, and the rest reads it from there. */
export class Playground extends LitElement {
  readonly #board = new KnightSearch();
  readonly #address = new Address(() => this.#openAddress());
  readonly #layers = new Set<Layer>(LAYERS);
  /** Each tool that has been opened, so that it keeps its state. A string says why it did not load. */
  readonly #panels = new Map<ToolEntry, Tool | string>();
  #tool: ToolEntry | undefined;
  #theme = restoreTheme();
  #game: CurrentGame | undefined;
  #notes: ShowGame["notes"];
  #isCustomising = false;
  /** A bad link stays in the address bar, where it can be mended, until the visitor moves on. */
  #keepsAddress = false;

  constructor() {
    super();
    this.addEventListener("show-game", (event) =>
      this.#show((event as CustomEvent<ShowGame>).detail),
    );
    this.#board.addEventListener("knight-step", () => this.requestUpdate());
    this.#board.addEventListener("knight-error", () => this.requestUpdate());
    this.#board.setAttribute("editable", "");
    init().then(
      () => this.#openAddress(),
      () => {},
    );
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** A new game is worked out in one task and laid out in the next, so that neither is long. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.#board.session?.view !== this.#game?.view)
      await new Promise((next) => setTimeout(next));
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const { session } = this.#board;
    this.#board.setAttribute("theme", this.#theme);
    this.#board.setAttribute("layers", [...this.#layers].join(" ") || "none");
    if (session?.view !== this.#game?.view)
      this.#game = session && { view: session.view, level: session.words("level") };
    const panel = this.#tool && this.#panels.get(this.#tool);
    if (typeof panel === "object" && this.#game) panel.game = this.#game;
    if (session && !(this.#keepsAddress && session.view.problems.length > 0)) {
      this.#address.write(session.link("resume") + (this.#tool ? `&view=${this.#tool.name}` : ""));
    }
  }

  protected override render(): TemplateResult {
    const { session } = this.#board;
    const tool = session && this.#tool;
    return html`
      ${masthead({
        mode: session?.view.mode ?? "watch",
        tool,
        chooseMode: (mode) => this.#chooseMode(mode),
        chooseTool: (entry) => this.#chooseTool(entry),
        share: session && (() => this.#share()),
        switchTheme: () => {
          this.#theme = switchTheme(this.#theme);
          this.requestUpdate();
        },
      })}
      <main class=${tool ? (tool.keepsBoard ? "with-tool" : "tool-alone") : "game"}>
        ${session ? this.#levelBar(session) : html`<div class="level-bar"></div>`}
        ${tool ? html`<section class="tool" aria-label=${tool.label}>${this.#panels.get(tool) ?? "Loading…"}</section>` : nothing}
        ${this.#board}
        ${
          session
            ? html`<knight-turns class="card" .view=${session.view} .step=${session.step} .notes=${this.#notes}
                @seek=${({ detail }: CustomEvent<number>) => this.#seek(detail)}></knight-turns>`
            : nothing
        }
      </main>
      <footer class="soft">The puzzle is CodinGame's. This playground is not affiliated with them.</footer>
    `;
  }

  #levelBar(session: Session): TemplateResult {
    const { view } = session;
    const words = this.#words(session);
    return levelBar({
      view,
      words,
      layers: this.#layers,
      isOpen: this.#isCustomising,
      change: (change) => this.#show({ words: withChange(words, change) }),
      chooseVariant: (variant) => this.#show({ words: inVariant(words, view, variant) }),
      chooseRandomLevel: () => this.#show({ words: withNewLevel(words, view) }),
      chooseRandomBomb: () => this.#show({ words: withNewBomb(words) }),
      startAgain: () => this.#show({ words: inMode(words, view, view.mode) }),
      toggleLayer: (layer) => {
        if (!this.#layers.delete(layer)) this.#layers.add(layer);
        this.requestUpdate();
      },
      toggleOpen: () => {
        this.#isCustomising = !this.#isCustomising;
        this.requestUpdate();
      },
    });
  }

  /** The level spelt out, with what the visitor typed wherever that has a problem. */
  #words(session: Session): Words {
    const words = { ...session.words("level"), mode: session.view.mode };
    const typed = session.view.problems.filter(({ word }) =>
      ["size", "start", "bomb", "turns"].includes(word),
    );
    return {
      ...words,
      ...Object.fromEntries(typed.map(({ word }) => [word, this.#board.getAttribute(word) ?? ""])),
    };
  }

  #openAddress(): void {
    const link = location.hash.slice(1);
    const named = new URLSearchParams(link);
    [this.#keepsAddress, this.#notes] = [true, undefined];
    this.#openTool(TOOLS.find(({ name }) => name === named.get("view")));
    this.#board.pause();
    const isGame = link !== "" && !(named.size === 1 && this.#tool);
    if (isGame) this.#board.link = link;
    else this.#board.showWords(OPENING);
    this.#playIf(!isGame || !this.#board.hasAttribute("step"));
  }

  #show({ words, notes }: ShowGame): void {
    this.#address.beginEntry();
    [this.#keepsAddress, this.#notes] = [false, notes];
    this.#board.pause();
    this.#board.showWords(words);
    this.#playIf(words.step === undefined);
  }

  #playIf(shouldPlay: boolean): void {
    if (shouldPlay && this.#board.session?.view.mode === "watch") this.#board.play();
    this.requestUpdate();
  }

  #seek(step: number): void {
    this.#board.pause();
    this.#board.step = step;
  }

  async #share(): Promise<void> {
    try {
      (await import("./share/dialog")).share(this.#board);
    } catch (error) {
      alert(`The share dialog did not open. ${explain(error)}`);
    }
  }

  #chooseMode(mode: Mode): void {
    const { session } = this.#board;
    this.#address.beginEntry();
    this.#openTool(undefined);
    if (!session) this.#show({ words: withChange(OPENING, { mode }) });
    else if (session.view.mode !== mode)
      this.#show({ words: inMode(this.#words(session), session.view, mode) });
  }

  /** The tools work on strategies and recordings, so they leave a game that the visitor is in. */
  #chooseTool(tool: ToolEntry): void {
    this.#chooseMode("watch");
    this.#openTool(tool);
  }

  async #openTool(tool: ToolEntry | undefined): Promise<void> {
    this.#tool = tool;
    this.requestUpdate();
    if (!tool || typeof this.#panels.get(tool) === "object") return;
    try {
      const { default: Panel } = await tool.load();
      this.#panels.set(tool, new Panel());
    } catch (error) {
      this.#panels.set(tool, `This part of the page did not load. ${explain(error)}`);
    }
    this.requestUpdate();
  }
}
