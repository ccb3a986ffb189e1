import { element, make } from "../app/dom.ts";
import { offerChoices, type LabPanel } from "./panel.ts";

/** Each line is an element, so that one which wraps can be indented. */
function setLines(target: HTMLElement, text: string): void {
    if (target.textContent === text) return;
    target.replaceChildren(...(text.match(/.*\n/g) ?? []).map((line) => make("span", {}, line)));
}

/** What the overlay and the magnifier draw, as text. */
export function showFacts(panel: LabPanel): void {
    const ghost = offerChoices(element("select", "why-ghost"), panel.lists.ghosts);
    panel.onStatus(({ halfFrame }) => {
        setLines(element("pre", "half-frame"), halfFrame);
        if (!element("details", "words").open) return;
        const { summary, why } = panel.app.core.call("labWords", { ghost: ghost.selectedIndex });
        setLines(element("pre", "lab-summary"), summary);
        setLines(element("pre", "lab-why"), why);
    });
}
