import type { App } from "../app/app.ts";
import { element, make, refill, rowName, thumbnail } from "../app/dom.ts";
import type { Slot } from "../bridge/calls.ts";

export function showSlots(app: App): void {
    const card = element("details", "states");

    const item = ({ number, description, detail, current, picture }: Slot) => {
        const button = (verb: string, call: "saveSlot" | "loadSlot", disabled = false) => {
            const name = `${verb} slot ${number}`;
            const onclick = () => {
                app.core.call(call, { slot: number });
                show();
            };
            return make("button", { name, ariaLabel: name, disabled, onclick }, verb);
        };
        return make(
            "li",
            { className: current ? "current" : "" },
            thumbnail(picture && app.core.imageOf(picture)),
            rowName(`Slot ${number}`, description, detail),
            button("Save", "saveSlot"),
            button("Load", "loadSlot", !picture),
        );
    };
    const show = () => {
        if (card.open) refill(element("ul", "slots"), app.core.call("slots").map(item));
    };

    card.addEventListener("toggle", show);
    app.watch((status) => status.gameRevision, show);
    // The keys save too, and then say so.
    app.watch((status) => status.notices.at(-1)?.text ?? "", show);
}
