import type { App } from "../app/app.ts";
import { element, make } from "../app/dom.ts";

export function showSwitches(app: App): void {
    const list = element("div", "switches");
    const read = () => app.core.call("switches");

    const build = () => {
        list.replaceChildren(
            ...read().switches.map(({ label, choices }, index) => {
                const options = choices.map((choice) =>
                    make("option", {}, choice.label + (choice.isDefault ? " (default)" : "")),
                );
                const select = make("select", {}, ...options);
                select.addEventListener("change", () => {
                    const choice = read().switches[index]?.choices[select.selectedIndex];
                    if (choice) app.core.call("setSwitches", { dsw: choice.dsw });
                });
                return make("label", { className: "field" }, make("span", {}, label), select);
            }),
        );
        showPositions();
    };
    const showPositions = () => {
        const { switches } = read();
        list.querySelectorAll("select").forEach((select, index) => {
            select.selectedIndex =
                switches[index]?.choices.findIndex((choice) => choice.dsw === app.status.dsw) ?? -1;
        });
    };

    app.watch((status) => status.gameRevision, build);
    app.watch((status) => status.dsw, showPositions);
    app.onClick(element("button", "default-switches"), () =>
        app.core.call("setSwitches", { dsw: read().defaultDsw }),
    );
}
