import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";

/** How far a finger must go, in CSS pixels, for a swipe. */
const SWIPE = 14;

/** Follows one pointer from its press to its release, even beyond the element. */
function follow(
    target: HTMLElement,
    begin: (press: PointerEvent) => { move(event: PointerEvent): void; end(): void } | undefined,
): void {
    let following: number | undefined;
    target.addEventListener("pointerdown", (press) => {
        const drag = following === undefined && !press.defaultPrevented ? begin(press) : undefined;
        if (!drag) return;
        following = press.pointerId;
        target.setPointerCapture(following);
        const listening = new AbortController();
        const listen = (
            type: "pointermove" | "pointerup" | "pointercancel",
            listener: (event: PointerEvent) => void,
        ) => {
            target.addEventListener(
                type,
                (event) => {
                    if (event.pointerId === following) listener(event);
                },
                listening,
            );
        };
        const end = () => {
            listening.abort();
            following = undefined;
            drag.end();
        };
        listen("pointermove", (event) => {
            drag.move(event);
        });
        listen("pointerup", end);
        listen("pointercancel", end);
    });
}

/** A thumb stick, and swipes on the picture. Both go through the cabinet's gate, as a pad's stick does. */
export function listenToTouch(app: App): void {
    const steer = (x: number, y: number) => app.core.call("moveStick", { player: 0, x, y });

    const stick = element("div", "stick");
    follow(stick, (press) => {
        const move = ({ clientX, clientY }: PointerEvent) => {
            const { left, top, width } = stick.getBoundingClientRect();
            const x = (2 * (clientX - left)) / width - 1,
                y = (2 * (clientY - top)) / width - 1;
            const length = Math.max(Math.hypot(x, y), 1);
            lean(x / length, y / length);
        };
        const lean = (x: number, y: number) => {
            stick.style.setProperty("--x", String(x));
            stick.style.setProperty("--y", String(y));
            steer(x, y);
        };
        move(press);
        return {
            move,
            end: () => {
                lean(0, 0);
            },
        };
    });

    // A swipe stays held after the finger has lifted, so that it can be made well before the corner.
    follow(element("canvas", "screen"), (press) => {
        if (press.pointerType === "mouse") return undefined;
        let from = press;
        return {
            move(to) {
                const x = to.clientX - from.clientX,
                    y = to.clientY - from.clientY,
                    length = Math.hypot(x, y);
                if (length < SWIPE) return;
                from = to;
                steer(x / length, y / length);
            },
            end: () => undefined,
        };
    });
}
