import { element, make } from "../app/dom.ts";
import { withProgress } from "../app/progress.ts";
import { runJob } from "../bridge/jobs.ts";
import type { MapQuestion } from "../bridge/lab_calls.ts";
import { offerChoices, type LabPanel } from "./panel.ts";

const FOLDER = "/map";

/** A worker tries the tiles, and the map fills in as their counts come. */
async function fillDangerMap(panel: LabPanel, question: MapQuestion, work: AbortController): Promise<void> {
    const { core } = panel.app;
    const card = element("div", "caption");
    try {
        await withProgress("Mapping the danger", ({ signal, report }) => {
            signal.addEventListener("abort", () => core.call("closeMap"));
            const addTile = (share: number, caught?: number) => {
                report(share);
                if (caught === undefined || work.signal.aborted) return;
                // A screen reader is to say the answer, and not each percent.
                card.ariaBusy = "true";
                if (!core.call("addDangerTile", { caught })) work.abort();
            };
            return runJob(
                core,
                "dangerMap",
                { ...question, board: core.call("labBoard") },
                { signal: AbortSignal.any([signal, work.signal]), report: addTile },
                core.files.readTree(FOLDER),
            );
        });
    } catch (error) {
        if (!work.signal.aborted) core.call("closeMap");
        throw error;
    } finally {
        card.ariaBusy = null;
    }
}

export function setUpMaps(panel: LabPanel): void {
    const { app, lists } = panel;
    const ghost = offerChoices(element("select", "map-ghost"), lists.ghosts);
    let work = new AbortController();

    const show = async (kind: number) => {
        const question = { kind, ghost: ghost.selectedIndex, state: `${FOLDER}/map.state` };
        const animates = !matchMedia("(prefers-reduced-motion: reduce)").matches;
        const outcome = app.core.call("showMap", { ...question, animates });
        if (outcome === "refused") return;
        work.abort();
        work = new AbortController();
        panel.revealCaption();
        if (outcome === "unfinished") await fillDangerMap(panel, question, work);
    };
    element("div", "map-list").append(
        ...lists.maps.map(({ label, help }, kind) => {
            const button = make("button", {}, make("span", {}, label), " ", make("small", {}, help));
            app.onClick(button, () => show(kind));
            return button;
        }),
    );
}
