import type { App } from "../app/app.ts";
import { context2d, element } from "../app/dom.ts";

const WIDTH = 224,
    HEIGHT = 288;
const LEAST_OVERLAY_SCALE = 2,
    MOST_OVERLAY_SCALE = 3;
const SLOW_DRAW_MS = 6,
    MOST_SLOW_DRAWS = 30;

/**
 * Shows whatever the C++ draws: the plain picture, or one that is some times larger. It is enlarged by a whole
 * factor and then smoothed down to fit, as on the desktop, so that every pixel is sharp and equally wide.
 */
export class Screen {
    readonly canvas = element("canvas", "screen");
    private readonly context = context2d(this.canvas);
    private readonly source = context2d(document.createElement("canvas"));
    private readonly layers = {
        multiply: context2d(document.createElement("canvas")),
        lighter: context2d(document.createElement("canvas")),
    };
    private prescale = 1;
    private mostScale = MOST_OVERLAY_SCALE;
    private slowDraws = 0;

    constructor(private readonly app: App) {
        const room = element("div", "room");
        new ResizeObserver(() => {
            this.fit(room);
        }).observe(room);
        app.watch(
            (status) => status.turn,
            () => {
                this.fit(room);
            },
        );
        app.watch(
            (status) => status.pictureRevision,
            () => {
                this.draw();
            },
        );
    }

    /** Where a pointer is, in the board's upright pixels. */
    pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
        const { left, top, width, height } = this.canvas.getBoundingClientRect();
        return { x: ((clientX - left) / width) * WIDTH, y: ((clientY - top) / height) * HEIGHT };
    }

    draw(): void {
        const scale = Math.min(Math.max(this.prescale, LEAST_OVERLAY_SCALE), this.mostScale);
        const start = performance.now();
        const { core } = this.app;
        const { picture, glow, hasScanlines } = core.call("draw", { scale });
        this.show(core.imageOf(picture));
        const light = glow && core.imageOf(glow);
        const pitch = this.canvas.width / WIDTH;
        if (hasScanlines && pitch > 1)
            this.blend(core.imageOf(core.call("scanlines", { pitch })), "multiply");
        if (light) this.blend(light, "lighter");
        // A slow device gets a coarser overlay, and so keeps its speed. One slow frame is no sign of that.
        this.slowDraws = Math.max(this.slowDraws + (performance.now() - start > SLOW_DRAW_MS ? 1 : -1), 0);
        if (this.slowDraws > MOST_SLOW_DRAWS) this.mostScale = LEAST_OVERLAY_SCALE;
    }

    private show(image: ImageData): void {
        const factor = Math.max(Math.round((this.prescale * WIDTH) / Math.min(image.width, image.height)), 1);
        resize(this.canvas, image.width * factor, image.height * factor);
        if (factor === 1) {
            this.context.putImageData(image, 0, 0);
            return;
        }
        resize(this.source.canvas, image.width, image.height);
        this.source.putImageData(image, 0, 0);
        this.context.imageSmoothingEnabled = false;
        this.context.drawImage(this.source.canvas, 0, 0, this.canvas.width, this.canvas.height);
    }

    /** Stretches a small image over all of the picture. */
    private blend(image: ImageData, operation: "multiply" | "lighter"): void {
        const layer = this.layers[operation];
        resize(layer.canvas, image.width, image.height);
        layer.putImageData(image, 0, 0);
        this.context.save();
        this.context.globalCompositeOperation = operation;
        this.context.imageSmoothingEnabled = operation === "lighter";
        this.context.drawImage(layer.canvas, 0, 0, this.canvas.width, this.canvas.height);
        this.context.restore();
    }

    private fit(room: HTMLElement): void {
        const pixels = (length: number) => Math.max(Math.floor(length * devicePixelRatio), 1);
        const fitted = this.app.core.call("fit", {
            width: pixels(room.clientWidth),
            height: pixels(room.clientHeight),
        });
        this.prescale = fitted.prescale;
        room.style.setProperty("--width", `${fitted.width / devicePixelRatio}px`);
        room.style.setProperty("--height", `${fitted.height / devicePixelRatio}px`);
        this.draw();
    }
}

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
