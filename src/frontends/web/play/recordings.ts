import type { App } from "../app/app.ts";
import { element, make, refill, rowName } from "../app/dom.ts";
import type { Recording } from "../bridge/practice_calls.ts";
import { turnToGame } from "./practice.ts";

/** The recordings that are kept in this browser. */
export function showRecordings(app: App): void {
    const { core } = app;
    const card = element("details", "recordings");

    const item = ({ path, name, description }: Recording) => {
        const button = (verb: string, work: () => unknown) => {
            const made = make("button", { name: `${verb} ${name}`, ariaLabel: `${verb} ${name}` }, verb);
            app.onClick(made, work);
            return made;
        };
        return make(
            "li",
            {},
            rowName(name, description),
            button("Watch", () => {
                if (core.call("openFile", { path }).opened) turnToGame();
            }),
            button("Follow", () => {
                if (core.call("playAgainst", { path })) turnToGame();
            }),
            button("Remove", () => {
                if (confirm(`Remove ${name} from this browser?`)) core.call("removeRecording", { path });
                show();
            }),
        );
    };
    const show = () => {
        if (card.open) refill(element("ul", "recording-list"), core.call("recordings").map(item));
    };

    card.addEventListener("toggle", show);
    app.watch((status) => status.gameRevision, show);
    app.onClick(element("button", "keep-recording"), () => {
        core.call("keepRecording");
        show();
    });
}
