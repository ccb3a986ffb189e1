import type { App } from "../app/app.ts";
import type { Tabs } from "../app/tabs.ts";
import type { Screen } from "../play/screen.ts";

/** Hands the pointer to the cabinet, which knows what is under it. */
export function listenToDragging({ core }: App, tabs: Tabs, screen: Screen): void {
    const { canvas } = screen;
    let holder: number | undefined;
    // In a game, a swipe may begin on anybody.
    const mayGrab = ({ pointerType }: PointerEvent) =>
        tabs.current === "lab" || (tabs.current === "play" && pointerType === "mouse");

    const press = (event: PointerEvent) => {
        if (holder !== undefined || event.button !== 0 || !mayGrab(event)) return;
        if (!core.call("grab", { ...screen.pointOf(event), togglesStill: event.shiftKey })) return;
        event.preventDefault(); // so that it is no swipe
        holder = event.pointerId;
        canvas.setPointerCapture(holder);
        canvas.style.cursor = "grabbing";
    };
    canvas.addEventListener("pointerdown", press, { capture: true });

    canvas.addEventListener("pointermove", (event) => {
        const point = screen.pointOf(event);
        if (event.pointerId === holder) core.call("drag", point);
        else if (holder === undefined)
            canvas.style.cursor = mayGrab(event) && core.call("isOverActor", point) ? "grab" : "";
    });

    for (const [type, call] of [
        ["pointerup", "drop"],
        ["pointercancel", "cancelDrag"],
    ] as const) {
        canvas.addEventListener(type, ({ pointerId }) => {
            if (pointerId !== holder) return;
            holder = undefined;
            canvas.style.cursor = "";
            core.call(call);
        });
    }
}
