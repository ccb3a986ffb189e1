import { element } from "./dom.ts";

const NAMES = ["play", "lab", "debugger"] as const;
export type TabName = (typeof NAMES)[number];

/** Chooses the panel beside the game. The style sheet finds its name in the body's `data-tab`. */
export class Tabs {
    current: TabName = "play";
    private readonly listeners: ((name: TabName) => void)[] = [];

    constructor() {
        NAMES.forEach((name, index) => {
            const tab = element("button", `${name}-tab`);
            tab.addEventListener("click", (event) => {
                this.choose(name);
                // After a click the arrows are for the game, and not for moving among the tabs.
                if (event.detail > 0) element("canvas", "screen").focus({ preventScroll: true });
            });
            tab.addEventListener("keydown", ({ key }) => {
                const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? NAMES.length - 1 : 0;
                const next = NAMES[(index + step) % NAMES.length];
                if (step === 0 || !next) return;
                this.choose(next);
                element("button", `${next}-tab`).focus();
            });
        });
    }

    choose(chosen: TabName): void {
        if (chosen === this.current) return;
        // Only the lab's full screen has a panel in it.
        if (document.fullscreenElement?.id === "stage") void document.exitFullscreen();
        if (element("section", `${this.current}-panel`).contains(document.activeElement))
            element("canvas", "screen").focus({ preventScroll: true });
        this.current = document.body.dataset.tab = chosen;
        for (const name of NAMES) {
            const tab = element("button", `${name}-tab`);
            tab.ariaSelected = String(name === chosen);
            tab.tabIndex = name === chosen ? 0 : -1;
            element("section", `${name}-panel`).hidden = name !== chosen;
        }
        for (const listener of this.listeners) listener(chosen);
    }

    onChange(listener: (name: TabName) => void): void {
        this.listeners.push(listener);
    }
}
