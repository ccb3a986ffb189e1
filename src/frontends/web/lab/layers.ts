import { element, make } from "../app/dom.ts";
import { offerChoices, setChoice, type LabPanel } from "./panel.ts";

/** What the overlay shows. A lesson sets it too. */
export function showLayers(panel: LabPanel): void {
    const { core } = panel.app;
    const only = offerChoices(element("select", "only"), panel.lists.ghosts, (chosen) =>
        core.call("showOnly", { ghost: chosen === 0 ? null : chosen - 1 }),
    );
    const boxes = panel.lists.layers.map(({ label, help }, layer) => {
        const box = make("input", { type: "checkbox" });
        box.addEventListener("change", () => core.call("showLayer", { layer, on: box.checked }));
        element("div", "layer-list").append(
            make("label", {}, box, make("span", {}, label), " ", make("small", {}, help)),
        );
        return box;
    });
    panel.onStatus((status) => {
        setChoice(only, status.only === null ? 0 : status.only + 1);
        boxes.forEach((box, layer) => {
            box.checked = status.layers[layer] ?? false;
        });
    });
}
