import type { App } from "../app/app.ts";
import { context2d, element, hex, make } from "../app/dom.ts";
import type { Art } from "../bridge/calls.ts";
import type { Pane } from "./pane.ts";

/** The sheet is square, in the art's own pixels. */
const SHEET_SIDE = 128;

function draw(
    canvas: HTMLCanvasElement,
    side: number,
    art: Art,
    penAt: (x: number, y: number) => number,
): void {
    const image = new ImageData(side, side);
    for (let at = 0; at < side * side; at++)
        image.data.set([...(art.colours[penAt(at % side, Math.floor(at / side))] ?? [0, 0, 0]), 255], 4 * at);
    canvas.width = canvas.height = side;
    context2d(canvas).putImageData(image, 0, 0);
}

/** The cell of a square grid that the pointer is on. */
function cellAt(
    canvas: HTMLCanvasElement,
    cells: number,
    { clientX, clientY }: PointerEvent,
): [number, number] {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const within = (share: number) => Math.min(Math.max(Math.floor(share * cells), 0), cells - 1);
    return [within((clientX - left) / width), within((clientY - top) / height)];
}

/** All the tiles or sprites, and one of them enlarged for painting. */
export function artPane({ core }: App): Pane {
    const sheet = element("canvas", "art-sheet"),
        editor = element("canvas", "art-editor"),
        kind = element("select", "art-kind");
    let art: Art | undefined,
        shown = "",
        chosen = 0,
        pen = 1,
        lastStroke = "";

    const pens = [0, 1, 2, 3].map((number) => {
        const onclick = () => {
            pen = number;
            show();
        };
        return make("button", { ariaLabel: `Pen ${number}`, onclick });
    });
    element("div", "art-pens").append(...pens);

    const show = () => {
        if (element("div", "art-tool").hidden) return;
        const now = (art = core.call("art", { kind: kind.value }));
        chosen = Math.min(chosen, now.count - 1);
        const look = JSON.stringify([now, chosen, pen]);
        if (look === shown) return;
        shown = look;
        const { size } = now;
        const penOf = (number: number, x: number, y: number) =>
            Number(now.pens[(number * size + y) * size + x]);
        draw(sheet, SHEET_SIDE, now, (x, y) =>
            penOf(Math.floor(y / size) * (SHEET_SIDE / size) + Math.floor(x / size), x % size, y % size),
        );
        draw(editor, size, now, (x, y) => penOf(chosen, x, y));
        element("span", "art-number").textContent = hex(chosen, 2);
        pens.forEach((button, number) => {
            button.style.background = `rgb(${now.colours[number]?.join(" ") ?? ""})`;
            button.ariaPressed = String(number === pen);
        });
    };

    const paint = (event: PointerEvent) => {
        if (!art || (event.buttons & 1) === 0) return;
        const line = `paint ${kind.value} ${chosen} ${cellAt(editor, art.size, event).join()} ${pen}`;
        if (event.type === "pointerdown" || line !== lastStroke) core.call("command", { line });
        lastStroke = line;
    };
    editor.addEventListener("pointerdown", paint);
    editor.addEventListener("pointermove", paint);
    sheet.addEventListener("pointerdown", (event) => {
        if (!art) return;
        const across = SHEET_SIDE / art.size;
        const [x, y] = cellAt(sheet, across, event);
        chosen = y * across + x;
        show();
    });
    kind.addEventListener("change", show);
    return show;
}
