import type { App } from "../app/app.ts";
import { context2d, element, make, refill } from "../app/dom.ts";
import type { Slot } from "../bridge/calls.ts";

export function showSlots(app: App): void {
    const card = element("details", "states");

    const item = ({ number, description, current, picture }: Slot) => {
        const canvas = make("canvas", {
            width: picture?.width ?? 1,
            height: picture?.height ?? 1,
            ariaHidden: "true",
        });
        if (picture) context2d(canvas).putImageData(app.core.imageOf(picture), 0, 0);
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
            canvas,
            make(
                "span",
                { className: "name" },
                make("strong", {}, `Slot ${number}`),
                make("small", {}, description),
            ),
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
