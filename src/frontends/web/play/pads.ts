import type { App } from "../app/app.ts";

/** The buttons of the Gamepad API's standard layout, as the settings spell them. */
const STANDARD_BUTTONS = [
    "a",
    "b",
    "x",
    "y",
    "left-shoulder",
    "right-shoulder",
    "left-trigger",
    "right-trigger",
    "back",
    "start",
    "left-stick-click",
    "right-stick-click",
    "dpad-up",
    "dpad-down",
    "dpad-left",
    "dpad-right",
    "guide",
];

/** The first two pads are the two players'. A browser sends no events for their buttons, so they are polled. */
export function listenToPads(app: App): void {
    let held = new Set<string>();
    const sticks = ["0 0", "0 0"];
    let isConnected = false;
    addEventListener("gamepadconnected", ({ gamepad }) => {
        isConnected = true;
        app.say(`Pad: ${gamepad.id}`);
    });

    app.onRefresh(() => {
        if (!isConnected) return;
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        const pressed = new Set<string>();
        for (const player of [0, 1]) {
            const pad = pads[player];
            pad?.buttons.forEach((button, index) => {
                const name =
                    (pad.mapping === "standard" ? STANDARD_BUTTONS[index] : undefined) ??
                    `button${index + 1}`;
                if (button.pressed) pressed.add(`pad${player + 1}:${name}`);
            });
            // Only when it moves, since the stick on the page is the first player's too.
            const [x = 0, y = 0] = pad?.axes ?? [];
            if (sticks[player] !== `${x} ${y}`) app.core.call("moveStick", { player, x, y });
            sticks[player] = `${x} ${y}`;
        }
        for (const control of held)
            if (!pressed.has(control)) app.core.call("press", { control, down: false });
        for (const control of pressed)
            if (!held.has(control)) app.core.call("press", { control, down: true });
        held = pressed;
    });
}
