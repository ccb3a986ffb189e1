type Tags = HTMLElementTagNameMap;

/** An element of index.html. */
export function element<Tag extends keyof Tags>(tag: Tag, id: string): Tags[Tag] {
    const found = document.querySelector<Tags[Tag]>(`${tag}#${id}`);
    if (!found) throw new Error(`index.html has no ${tag}#${id}`);
    return found;
}

/** A string among the children is always text, whatever it holds. */
export function make<Tag extends keyof Tags>(
    tag: Tag,
    properties: Partial<Omit<Tags[Tag], "innerHTML" | "outerHTML">> = {},
    ...children: (Node | string)[]
): Tags[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

/** Redraws a list. The focus stays on the button that has the same `name` as before. */
export function refill(parent: HTMLElement, children: Node[]): void {
    const focused = document.activeElement;
    const name = focused instanceof HTMLButtonElement && parent.contains(focused) ? focused.name : undefined;
    parent.replaceChildren(...children);
    if (name === undefined) return;
    const buttons = [...parent.querySelectorAll("button")];
    (buttons.find((button) => button.name === name) ?? buttons[0])?.focus({ preventScroll: true });
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    return context;
}

/** A small picture for a row of a list. It is blank without an image. */
export function thumbnail(image: ImageData | null): HTMLCanvasElement {
    const canvas = make("canvas", {
        width: image?.width ?? 1,
        height: image?.height ?? 1,
        ariaHidden: "true",
    });
    if (image) context2d(canvas).putImageData(image, 0, 0);
    return canvas;
}

/** The text of a row of a list: its name, and smaller lines below. */
export function rowName(name: string, ...notes: string[]): HTMLElement {
    const lines = notes.filter((note) => note !== "").map((note) => make("small", {}, note));
    return make("span", { className: "name" }, make("strong", {}, name), ...lines);
}

export const hex = (value: number, digits: number) => value.toString(16).padStart(digits, "0");
