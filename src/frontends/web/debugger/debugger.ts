import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { Tabs } from "../app/tabs.ts";
import type { Downloads } from "../files/downloads.ts";
import type { Opener } from "../files/opener.ts";
import { artPane } from "./art.ts";
import { codePane } from "./code.ts";
import { backtracePane, breakpointsPane, watchesPane } from "./lists.ts";
import { memoryPane } from "./memory.ts";
import { Prompt } from "./prompt.ts";
import { registersPane } from "./registers.ts";
import { searchPane } from "./search.ts";
import { localsPane, sourcePane } from "./source.ts";
import { timelinePane, toolbarPane } from "./toolbar.ts";

/** While the machine runs, the panes are redrawn at every so many refreshes. */
const REFRESHES_PER_VIEW = 6;

/** A trace grows in memory until it is turned off. */
const MOST_TRACE_BYTES = 128 * 1024 * 1024;

/** What to do with a file that is given to the debugger. Sources, ROMs and bytes only lie ready for `list`, `reload` and `load`. */
function commandFor(name: string): string {
    if (/\.(ini|cht|xml)$/i.test(name)) return `cheats "${name}"`;
    if (/\.notes$/i.test(name)) return `import "${name}"`;
    if (/\.([chs]|asm|z80|inc)$/i.test(name)) return "";
    if (/\.(bin|rom|ihx|hex|zip|7z|state|\d[a-z])$/i.test(name))
        return `echo "${name.replace(/[{}]/g, "$&$&")} is ready for load, reload or restore."`;
    return `symbols "${name}"`;
}

export function setUpDebugger(app: App, tabs: Tabs, downloads: Downloads, opener: Opener): void {
    const { core } = app;
    const prompt = new Prompt(app);
    const panes = [
        toolbarPane(app),
        timelinePane(app),
        codePane(app),
        sourcePane(app),
        localsPane(app),
        registersPane(app),
        memoryPane(app),
        backtracePane(app),
        breakpointsPane(app),
        watchesPane(app),
        searchPane(app),
        artPane(app),
    ];

    let shown = "",
        changed = false,
        refreshes = 0;
    const tools = [...document.querySelectorAll<HTMLButtonElement>("#tools button")];
    for (const button of tools) {
        button.addEventListener("click", () => {
            for (const each of tools) {
                each.ariaPressed = String(each === button);
                element("div", `${each.value}-tool`).hidden = each !== button;
            }
            changed = true;
        });
    }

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
        if ((now === shown && !changed) || (status.busy && ++refreshes % REFRESHES_PER_VIEW !== 0)) return;
        prompt.show(shown === "");
        shown = now;
        changed = false;
        for (const show of panes) show(status);
        downloads.flush();
        if (downloads.unfinishedBytes() > MOST_TRACE_BYTES) {
            core.call("command", { line: "trace off" });
            app.complain("The trace has reached the limit of 128 MiB, and ends here.");
        }
    });

    opener.onPick("symbol-files", async (blobs) => {
        await opener.give(blobs);
        for (const { name } of blobs) core.call("command", { line: commandFor(name) });
        element("input", "command").focus();
    });
}
