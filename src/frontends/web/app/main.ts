import { Core } from "../bridge/core.ts";
import { setUpDebugger } from "../debugger/debugger.ts";
import { Downloads } from "../files/downloads.ts";
import { Library } from "../files/library.ts";
import { LinkOpener } from "../files/link_opener.ts";
import { Opener } from "../files/opener.ts";
import { setUpSharing } from "../files/sharing.ts";
import { Store } from "../files/store.ts";
import { setUpLab } from "../lab/lab.ts";
import { setUpButtons } from "../play/buttons.ts";
import { showCheats } from "../play/cheats.ts";
import { listenToKeyboard } from "../play/keyboard.ts";
import { listenToPads } from "../play/pads.ts";
import { setUpPractice } from "../play/practice.ts";
import { showReadout } from "../play/readout.ts";
import { showRecordings } from "../play/recordings.ts";
import { Screen } from "../play/screen.ts";
import { setUpScrolling } from "../play/scrolling.ts";
import { showSlots } from "../play/slots.ts";
import { showSwitches } from "../play/switches.ts";
import { listenToTouch } from "../play/touch.ts";
import { playSound } from "../sound/speaker.ts";
import { App } from "./app.ts";
import { element } from "./dom.ts";
import { showNotices } from "./notices.ts";
import { setUpOffline } from "./offline.ts";
import { showCatchingUp } from "./progress.ts";
import { Tabs } from "./tabs.ts";

const KEEP_EVERY_MS = 1000;

function keepSafe(app: App, store: Store): void {
    const keep = () => {
        app.core.call("saveSettings");
        store.save();
    };
    const hide = () => {
        app.core.call("hide");
        keep();
    };
    setInterval(keep, KEEP_EVERY_MS);
    document.addEventListener("visibilitychange", () => {
        if (document.hidden) hide();
    });
    addEventListener("pagehide", hide);
}

function giveUp(error: unknown): void {
    const cause = error instanceof Error ? ` (${error.message})` : "";
    document.body.classList.add("loading");
    element("p", "loading").textContent =
        `waka cannot go on${cause}. Reload the page. If that does not help, try a newer browser.`;
}

async function start(): Promise<void> {
    // Not compileStreaming, which needs the server to know the file's type.
    const core = await Core.start(await WebAssembly.compile(await (await fetch("waka.wasm")).arrayBuffer()));
    const store = new Store(core.files); // before the cabinet looks for its settings
    const app = new App(core);
    store.onProblem((text) => {
        app.complain(text);
    });

    const tabs = new Tabs();
    const screen = new Screen(app);
    const downloads = new Downloads(core.files);
    const library = new Library(app, store);
    const opener = new Opener(app, tabs, library, downloads);
    const links = new LinkOpener(app);

    playSound(app);
    showNotices(app);
    showCatchingUp(app);
    listenToKeyboard(app, tabs);
    listenToPads(app);
    listenToTouch(app);
    setUpButtons(app);
    setUpScrolling(app, tabs);
    setUpPractice(app);
    showReadout(app);
    showRecordings(app);
    showSlots(app);
    showSwitches(app);
    showCheats(app);
    setUpSharing(app, downloads, opener, links);
    setUpLab(app, tabs, screen, opener, links);
    setUpDebugger(app, tabs, downloads, opener);
    keepSafe(app, store);

    library.loadLastGame();
    links.openCurrent(() => core.call("goOn"));
    app.run(giveUp);
    document.body.classList.remove("loading");
    setUpOffline();
}

start().catch(giveUp);
