import type { App } from "../app/app.ts";
import { element, make, refill, rowName, thumbnail } from "../app/dom.ts";
import { withProgress } from "../app/progress.ts";
import type { Game } from "../bridge/calls.ts";
import { DATA, type NamedBlob } from "../bridge/files.ts";
import { runJob } from "../bridge/jobs.ts";
import type { Store } from "./store.ts";

const LAST_GAME = `${DATA}/last-game`;
const BUILTIN = "builtin";

/** The list of games, and adding the user's dumps to it. */
export class Library {
    private readonly card = element("details", "games");

    constructor(
        private readonly app: App,
        private readonly store: Store,
    ) {
        this.card.addEventListener("toggle", () => {
            this.show();
        });
    }

    loadLastGame(): void {
        const { core } = this.app;
        const remembered = () =>
            core.files.list(DATA).includes(LAST_GAME)
                ? new TextDecoder().decode(core.files.read(LAST_GAME))
                : BUILTIN;
        const id = remembered();
        if (id !== BUILTIN) core.call("loadGame", { id });
        this.app.watch(
            (status) => status.gameRevision,
            () => {
                const current = this.show();
                if (current.id !== remembered()) core.files.write(LAST_GAME, current.id);
            },
        );
    }

    /** Shows the verdict of `waka roms`, keeps every set that can run, and starts the first. */
    async add(blobs: NamedBlob[]): Promise<void> {
        const { core } = this.app;

        const set = element("input", "as-set").value.trim();
        this.card.open = true;
        try {
            const found = await withProgress("Checking your dump", (control) =>
                runJob(core, "addDump", { blobs, set }, control),
            );
            core.files.writeTree(found.library);
            this.store.save();
            this.report(found.problem ?? "", found.verdict);
            const [id] = found.ids;
            if (found.problem !== null)
                this.app.complain("That dump cannot run. The list of games says what it lacks.");
            else if (id !== undefined) core.call("loadGame", { id });
        } catch (error) {
            this.report(error instanceof Error && error.name !== "AbortError" ? error.message : "");
            throw error;
        } finally {
            this.show();
        }
    }

    /** The reason stays on show until a dump has been added. */
    askFor(set: string): void {
        const request = `This was made on ${set}, which waka cannot give you. Add your own dump of it, and it will open.`;
        this.card.open = true;
        this.report(request);
        this.app.complain(request);
    }

    private report(problem: string, verdict = ""): void {
        const box = element("div", "verdict");
        box.replaceChildren();
        if (verdict) box.append(make("pre", { tabIndex: 0 }, verdict));
        if (problem) box.append(make("p", {}, problem));
        if (problem) box.scrollIntoView({ block: "nearest" });
    }

    private show(): Game {
        const { all, current } = this.app.core.call("games");
        element("span", "game-title").textContent = current.title;
        document.title = `${current.title} · waka`;
        refill(
            element("ul", "game-list"),
            all.map((game) => this.item(game, game.id === current.id)),
        );
        return current;
    }

    private item({ id, name, title }: Game, isCurrent: boolean): HTMLElement {
        const button = (verb: string, work: () => unknown) => {
            const made = make("button", { name: `${verb} ${id}`, ariaLabel: `${verb} ${title}` }, verb);
            this.app.onClick(made, work);
            return made;
        };
        const remove = () => {
            this.app.core.call("removeGame", { id });
            this.store.save();
            this.app.say(`${title} is removed from this browser`);
            this.report("");
            this.show();
        };
        const portrait = this.card.open ? this.app.core.call("portrait", { id }) : null;
        return make(
            "li",
            { className: isCurrent ? "current" : "" },
            thumbnail(portrait && this.app.core.imageOf(portrait)),
            rowName(title, id === BUILTIN ? "Comes with waka" : name),
            isCurrent
                ? make("span", { className: "tag" }, "Playing")
                : button("Play", () => this.app.core.call("loadGame", { id })),
            ...(id === BUILTIN ? [] : [button("Remove", remove)]),
        );
    }
}
