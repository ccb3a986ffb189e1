import type { App } from "../app/app.ts";
import { element, make } from "../app/dom.ts";
import type { Tabs } from "../app/tabs.ts";
import type { LabLists, LabStatus, Scene } from "../bridge/lab_calls.ts";

/** Nobody reads faster, and laying the text out again takes time from the game. */
const REFRESHES_PER_UPDATE = 10;

/** What the lab's cards share. They are kept up to date only while the tab is open. */
export class LabPanel {
    readonly lists: LabLists;
    private readonly listeners: ((status: LabStatus) => void)[] = [];
    private refreshesLeft = 0;

    constructor(
        readonly app: App,
        readonly tabs: Tabs,
    ) {
        this.lists = app.core.call("labLists");
        app.onRefresh(() => {
            if (tabs.current === "lab" && --this.refreshesLeft <= 0) this.update();
        });
        const updateSoon = () => {
            this.refreshesLeft = 0;
        };
        for (const type of ["click", "change", "keydown", "pointerup"]) addEventListener(type, updateSoon);
        tabs.onChange((tab) => {
            if (tab === "lab") this.update();
        });
    }

    onStatus(listener: (status: LabStatus) => void): void {
        this.listeners.push(listener);
    }

    update(): void {
        this.refreshesLeft = REFRESHES_PER_UPDATE;
        const status = this.app.core.call("labStatus");
        for (const listener of this.listeners) listener(status);
    }

    /** Brings the lesson or the map that has just opened into view, beside the game. */
    revealCaption(): void {
        this.update();
        const caption = element("div", "caption");
        caption.focus({ preventScroll: true });
        caption.scrollIntoView({ block: "start" });
    }

    /** A new game, arranged so and paused. */
    openScene(scene: Scene): void {
        if (!this.app.core.call("openScene", scene)) return;
        this.update();
        const card = element("details", "sandbox");
        card.open = true;
        card.querySelector("summary")?.focus({ preventScroll: true });
        card.scrollIntoView({ block: "start" });
    }
}

/** Only if it differs, so that a screen reader says it once and a selection lasts. */
export function setText(target: HTMLElement, text: string): void {
    if (target.textContent !== text) target.textContent = text;
}

/** The same, so that a list which is open stays as the user has it. */
export function setChoice(select: HTMLSelectElement, index: number): void {
    if (select.dataset.shown === String(index)) return;
    select.dataset.shown = String(index);
    select.selectedIndex = index;
}

/** After a choice the list shows what came of it, since the lab may refuse. */
export function offerChoices(
    select: HTMLSelectElement,
    labels: string[],
    choose?: (index: number) => unknown,
): HTMLSelectElement {
    select.append(...labels.map((label) => make("option", {}, label)));
    select.addEventListener("change", () => {
        choose?.(select.selectedIndex);
        delete select.dataset.shown;
    });
    return select;
}
