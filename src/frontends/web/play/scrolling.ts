import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import type { Tabs } from "../app/tabs.ts";

/** On a phone the Play panel is below the game, so only one of them is in sight at a time. */
export function setUpScrolling(app: App, tabs: Tabs): void {
    app.onClick(element("button", "more"), () => {
        element("section", "play-panel").scrollIntoView();
    });

    // Nobody should lose a life while looking for a setting.
    new IntersectionObserver((entries) => {
        const isGone = entries.at(-1)?.isIntersecting === false;
        if (isGone && tabs.current === "play" && !app.status.replaying) app.core.call("hide");
    }).observe(element("canvas", "screen"));

    app.watch(
        (status) => status.gameRevision,
        () => {
            scrollTo({ top: 0 });
        },
    );
}
