import type { App } from "./app.ts";
import { element, make } from "./dom.ts";

/** The cabinet's notices, over the game. Each keeps its element, so that a screen reader says it once. */
export function showNotices(app: App): void {
    const list = element("div", "notices");
    const shown = new Map<string, HTMLElement>();
    app.onRefresh(({ notices }) => {
        for (const [text, item] of shown) {
            if (notices.some((notice) => notice.text === text)) continue;
            item.remove();
            shown.delete(text);
        }
        for (const { text, isProblem } of notices) {
            if (!shown.has(text))
                shown.set(text, list.appendChild(make("p", { className: isProblem ? "problem" : "" }, text)));
        }
    });
}
