import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import { withProgress } from "../app/progress.ts";
import type { Tabs } from "../app/tabs.ts";
import type { Opening } from "../bridge/calls.ts";
import type { NamedBlob } from "../bridge/files.ts";
import type { Downloads } from "./downloads.ts";
import { droppedFiles, pickedFiles } from "./dropped.ts";
import type { Library } from "./library.ts";

/** Of the files that are read whole: the most that a recording or a symbol file may have. */
const MOST_BYTES = 16 * 1024 * 1024;

/** Takes the user's files to where they belong: a dump, patches, cheats, a state, or a recording with any state that it starts from. */
export class Opener {
    /** What could not be opened for want of its dump. */
    private waiting: (() => void) | undefined;

    constructor(
        private readonly app: App,
        private readonly tabs: Tabs,
        private readonly library: Library,
        private readonly downloads: Downloads,
    ) {
        for (const id of ["dump-files", "dump-folder", "saved-files", "hack-files"])
            this.onPick(id, (blobs) => this.open(blobs));
        const showTarget = (shown: boolean) => {
            element("div", "drop-target").hidden = !shown;
        };
        addEventListener("dragover", (event) => {
            if (!event.dataTransfer?.types.includes("Files")) return;
            event.preventDefault();
            showTarget(true);
        });
        addEventListener("dragleave", ({ relatedTarget }) => {
            if (!relatedTarget) showTarget(false);
        });
        addEventListener("drop", (event) => {
            const transfer = event.dataTransfer;
            if (!transfer?.types.includes("Files")) return;
            event.preventDefault();
            showTarget(false);
            app.attempt(async () =>
                this.open(
                    await withProgress("Looking at your files", ({ signal }) =>
                        droppedFiles(transfer, signal),
                    ),
                ),
            );
        });
    }

    /** `id` is a hidden file input's, which the button `ID-button` stands for. */
    onPick(id: string, use: (blobs: NamedBlob[]) => Promise<void>): void {
        const input = element("input", id);
        element("button", `${id}-button`).addEventListener("click", () => {
            input.click();
        });
        input.addEventListener("change", () => {
            this.app.attempt(() => use(pickedFiles(input)));
        });
    }

    /** Reads them to where the C++ finds them by name. */
    async give(blobs: NamedBlob[]): Promise<void> {
        if (blobs.reduce((sum, { data }) => sum + data.size, 0) > MOST_BYTES) {
            const names = blobs.length === 1 ? blobs[0]?.name : "Those files";
            throw new Error(
                `${names ?? ""}: larger than the limit of 16 MiB. Check that this is what you meant.`,
            );
        }
        for (const { name, data } of blobs)
            this.downloads.give(name, new Uint8Array(await data.arrayBuffer()));
    }

    /** A state or a recording that has been given. `then` is called once it has opened, which may be much later. */
    openGiven(path: string, from = 0, then?: () => void): void {
        this.openWithDump(() => this.app.core.call("openFile", { path, from }), then);
    }

    /** Tries `open` now, and again after each dump that is added, until it needs none. */
    openWithDump(open: () => Opening, then?: () => void): void {
        const { needs, opened } = open();
        if (opened && this.tabs.current === "debugger") this.tabs.choose("play");
        this.waiting =
            needs === null
                ? undefined
                : () => {
                      this.openWithDump(open, then);
                  };
        if (opened) then?.();
        if (needs === null) return;
        this.tabs.choose("play");
        this.library.askFor(needs);
    }

    private async open(blobs: NamedBlob[]): Promise<void> {
        if (blobs.length === 0) throw new Error("That folder holds no files.");
        const saved = blobs.filter(({ name }) => /^[^/]*\.(input|state)$/i.test(name));
        const first = saved.find(({ name }) => /\.input$/i.test(name)) ?? saved[0];
        const hacks = blobs.filter(({ name }) => /\.(ips|bps|ini|cht|xml)$/i.test(name));
        if (first) {
            await this.give(saved);
            this.openGiven(first.name);
        } else if (hacks.length === blobs.length) {
            await this.give(hacks);
            this.tabs.choose("play");
            element("details", "hacks").open = true;
            for (const path of hacks.map(({ name }) => name).sort()) this.app.core.call("openHack", { path });
        } else {
            this.tabs.choose("play");
            await this.library.add(blobs);
            this.waiting?.();
        }
    }
}
