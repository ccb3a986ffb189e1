import type { App } from "../app/app.ts";
import { element, make, refill } from "../app/dom.ts";
import type { SourceRow } from "../bridge/calls.ts";
import { listPane } from "./lists.ts";
import { onArrows, onResize, onScroll, rowsIn, type Pane } from "./pane.ts";

function rowOf({ number, text, hasCode, isNext, breaks }: SourceRow): HTMLElement {
    const parts = [make("span", { className: "address" }, String(number).padStart(4)), text];
    if (!hasCode) return make("div", { className: "comment", title: text }, ...parts);
    return make(
        "button",
        {
            name: String(number),
            tabIndex: -1,
            title: text,
            ariaLabel: `Break at line ${number}: ${text.trim()}`,
            ariaPressed: String(breaks),
            ariaCurrent: isNext ? "step" : null,
        },
        ...parts,
    );
}

/** It takes the disassembly's place, and then steps go by line. It is offered once the symbols have lines. */
export function sourcePane(app: App): Pane {
    const { core } = app;
    const view = element("div", "source"),
        files = element("select", "source-file"),
        tool = element("div", "source-tool");
    const choices = [...element("div", "code-views").querySelectorAll("button")];

    const show = (scroll = 0, toggle = 0, open = "") => {
        const source = core.call("source", { count: rowsIn(view), scroll, toggle, open });
        if (JSON.stringify([...files.options].map(({ value }) => value)) !== JSON.stringify(source.files))
            files.replaceChildren(...source.files.map((value) => make("option", { value }, value)));
        files.value = source.file;
        element("p", "source-remark").textContent = source.remark;
        refill(view, source.rows.map(rowOf));
        const stop = view.querySelector<HTMLElement>(":focus") ?? view.querySelector("button");
        if (stop) stop.tabIndex = 0;
    };
    const choose = (chosen: string) => {
        for (const choice of choices) {
            choice.ariaPressed = String(choice.value === chosen);
            element("div", `${choice.value}-tool`).hidden = choice.value !== chosen;
        }
    };

    for (const choice of choices)
        choice.addEventListener("click", () => {
            choose(choice.value);
        });
    view.addEventListener("click", ({ target }) => {
        show(0, Number((target as Element).closest("button")?.name ?? 0));
    });
    files.addEventListener("change", () => {
        show(0, 0, files.value);
    });
    element("ul", "backtrace").addEventListener("click", () => {
        if (!tool.hidden) show();
    });
    onArrows(view, show);
    onScroll("source", view, () => Math.ceil(rowsIn(view) / 2), show);
    onResize(app, view, show);

    let hadLines = false;
    return ({ hasLines }) => {
        if (hasLines !== hadLines) choose(hasLines ? "source" : "code");
        hadLines = hasLines;
        element("div", "code-views").hidden = element("div", "locals-part").hidden = !hasLines;
        if (!tool.hidden) show();
    };
}

export function localsPane({ core }: App): Pane {
    const show = listPane(
        "locals",
        () => core.call("locals"),
        ({ name, value, type }) =>
            make("li", { title: type }, make("span", { className: "address" }, name), value),
    );
    element("ul", "backtrace").addEventListener("click", ({ target }) => {
        core.call("chooseCall", { depth: Number((target as Element).closest("button")?.name ?? 0) });
        show(core.call("debuggerStatus"));
    });
    return show;
}
