import { element } from "../app/dom.ts";
import { setText, type LabPanel } from "./panel.ts";

/** The text beside a lesson or a map. */
export function showCaption(panel: LabPanel): void {
    const card = element("div", "caption"),
        text = element("p", "caption-text");
    const close = () => {
        panel.app.core.call("closeCaption");
        panel.update();
    };
    element("button", "caption-close").addEventListener("click", close);
    addEventListener("keydown", ({ key }) => {
        if (key === "Escape" && panel.tabs.current === "lab") close();
    });

    panel.onStatus(({ caption }) => {
        if (!caption && card.contains(document.activeElement))
            element("canvas", "screen").focus({ preventScroll: true });
        card.hidden = !caption;
        const kind = !caption ? "" : caption.lesson === null ? "map" : "lesson";
        if (document.body.dataset.caption !== kind) document.body.dataset.caption = kind;
        if (!caption) return;
        setText(element("h2", "caption-title"), caption.title);
        setText(element("small", "caption-progress"), caption.progress);
        setText(element("p", "caption-introduction"), caption.introduction);
        setText(text, caption.text.trim());
    });
}
