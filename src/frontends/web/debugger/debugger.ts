import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { Tabs } from "../app/tabs.ts";
import type { Downloads } from "../files/downloads.ts";
import type { Opener } from "../files/opener.ts";
import { codePane } from "./code.ts";
import { backtracePane, breakpointsPane } from "./lists.ts";
import { memoryPane } from "./memory.ts";
import { Prompt } from "./prompt.ts";
import { registersPane } from "./registers.ts";
import { timelinePane, toolbarPane } from "./toolbar.ts";

/** While the machine runs, the panes are redrawn at every so many refreshes. */
const REFRESHES_PER_VIEW = 6;

/** A trace grows in memory until it is turned off. */
const MOST_TRACE_BYTES = 128 * 1024 * 1024;

export function setUpDebugger(app: App, tabs: Tabs, downloads: Downloads, opener: Opener): void {
    const { core } = app;
    const prompt = new Prompt(app);
    const panes = [
        toolbarPane(app),
        timelinePane(app),
        codePane(app),
        registersPane(app),
        memoryPane(app),
        backtracePane(app),
        breakpointsPane(app),
    ];

    let shown = "",
        refreshes = 0;
    tabs.onChange((tab) => {
        app.attempt(() => core.call("setDebugging", { on: tab === "debugger" }));
        core.call("releaseAll");
        shown = "";
    });
    app.onRefresh(({ debugging }) => {
        // `quit` closes it too.
        if (!debugging && tabs.current === "debugger") tabs.choose("play");
        if (!debugging || tabs.current !== "debugger") return;
        const status = core.call("debuggerStatus");
        const now = JSON.stringify(status);
        if (now === shown || (status.busy && ++refreshes % REFRESHES_PER_VIEW !== 0)) return;
        prompt.show(shown === "");
        shown = now;
        for (const show of panes) show(status);
        downloads.flush();
        if (downloads.unfinishedBytes() > MOST_TRACE_BYTES) {
            core.call("command", { line: "trace off" });
            app.complain("The trace has reached the limit of 128 MiB, and ends here.");
        }
    });

    opener.onPick("symbol-files", async (blobs) => {
        await opener.give(blobs);
        // The C files that are picked with them are for the listing.
        for (const { name } of blobs)
            if (!/\.[ch]$/i.test(name)) core.call("command", { line: `symbols "${name}"` });
        element("input", "command").focus();
    });
}
