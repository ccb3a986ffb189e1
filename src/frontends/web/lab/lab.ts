import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { Tabs } from "../app/tabs.ts";
import type { LinkOpener } from "../files/link_opener.ts";
import type { Opener } from "../files/opener.ts";
import type { Screen } from "../play/screen.ts";
import { showCaption } from "./caption.ts";
import { listenToDragging } from "./dragging.ts";
import { showFacts } from "./facts.ts";
import { showLayers } from "./layers.ts";
import { Lessons } from "./lessons.ts";
import { setUpLabLinks } from "./links.ts";
import { setUpMaps } from "./maps.ts";
import { LabPanel } from "./panel.ts";
import { showSandbox } from "./sandbox.ts";

/** The overlay comes on with the lab's tab, and goes off with it unless it was on before. */
function followTabs(app: App, tabs: Tabs): void {
    const { core } = app;
    let turnedOn = false;
    tabs.onChange((tab) => {
        if (tab === "lab") {
            turnedOn = !app.status.overlay;
            core.call("setOverlay", { on: true });
            return;
        }
        // Either would hold the game, with its text out of sight.
        core.call("closeMap");
        core.call("closeCaption");
        if (turnedOn) core.call("setOverlay", { on: false });
        turnedOn = false;
    });
}

function showIntroduction(panel: LabPanel): void {
    const { app } = panel;
    app.onClick(element("button", "new-scene"), () => {
        panel.openScene({ level: 1, lines: [] });
    });
    app.watch(
        (status) => status.gameRevision,
        () => {
            const isTidepool = app.core.call("program").set === "builtin";
            for (const note of document.querySelectorAll<HTMLElement>(".for-tidepool"))
                note.hidden = !isTidepool;
        },
    );
    panel.onStatus(({ inPlay, caption }) => {
        element("div", "lab-intro").hidden = caption !== null;
        element("p", "lab-maze").hidden = !inPlay;
        element("p", "lab-no-maze").hidden = inPlay;
        element("button", "lab-undo").hidden = !app.status.canUndoLoad;
    });
}

export function setUpLab(app: App, tabs: Tabs, screen: Screen, opener: Opener, links: LinkOpener): void {
    followTabs(app, tabs);
    const panel = new LabPanel(app, tabs);
    const lessons = new Lessons(panel);
    showIntroduction(panel);
    showCaption(panel);
    showSandbox(panel);
    setUpMaps(panel);
    showLayers(panel);
    showFacts(panel);
    listenToDragging(app, tabs, screen);
    setUpLabLinks(panel, lessons, opener, links);
}
