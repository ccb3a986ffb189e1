import type { App } from "../app/app.ts";
import { element, make } from "../app/dom.ts";

/** Rewinding and the debugger turn cheats on and off too, so the list is read again this often. */
const REFRESHES_PER_LOOK = 20;

export function showCheats(app: App): void {
    const card = element("details", "hacks");
    let shown = "",
        refreshes = 0;
    app.onRefresh(() => {
        if (!card.open || refreshes++ % REFRESHES_PER_LOOK !== 0) return;
        const cheats = app.core.call("cheats");
        const list = element("div", "cheats");
        const names = JSON.stringify(cheats.map(({ name, options }) => [name, options]));
        if (names !== shown) {
            list.replaceChildren(
                ...cheats.map(({ name, options, unsupported }, cheat) => {
                    if (unsupported) return make("p", {}, `${name} is not supported: ${unsupported}.`);
                    const labels = ["Off", ...(options.length > 1 ? options : ["On"])];
                    const select = make(
                        "select",
                        { name: String(cheat) },
                        ...labels.map((label) => make("option", {}, label)),
                    );
                    select.addEventListener("change", () =>
                        app.core.call("setCheat", { cheat, option: select.selectedIndex - 1 }),
                    );
                    return make("label", { className: "field" }, make("span", {}, name), select);
                }),
            );
        }
        shown = names;
        list.querySelectorAll("select").forEach((select) => {
            const index = (cheats[Number(select.name)]?.chosen ?? -1) + 1;
            if (select.selectedIndex !== index) select.selectedIndex = index;
        });
    });
}
