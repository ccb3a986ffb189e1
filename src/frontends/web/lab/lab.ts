import type { App } from "../app/app.ts";
import type { Tabs } from "../app/tabs.ts";

/** The overlay comes on with the lab's tab, and goes off with it unless it was on before. */
export function setUpLab(app: App, tabs: Tabs): void {
    let turnedOn = false;
    tabs.onChange((tab) => {
        const wanted = tab === "lab" || (app.status.overlay && !turnedOn);
        turnedOn = wanted && !app.status.overlay;
        if (wanted !== app.status.overlay) app.perform("ghosts");
    });
}
