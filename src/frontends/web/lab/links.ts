import { element, hex } from "../app/dom.ts";
import { BadLink, formatLink, type Link } from "../files/link_format.ts";
import type { LinkOpener } from "../files/link_opener.ts";
import type { Opener } from "../files/opener.ts";
import { offerLink } from "../files/sharing.ts";
import type { Lessons } from "./lessons.ts";
import type { LabPanel } from "./panel.ts";

/** Only so that it is a number: the C++ knows the levels. */
const MOST_LEVEL = 999_999;

/** A link that names no game is for the one in play. */
function gameOf(link: Link): { set: string; program: number | null } {
    const set = link.has("set") ? link.text("set") : "";
    if (!link.has("program")) return { set, program: null };
    if (!/^[\da-f]{8}$/i.test(link.text("program"))) throw new BadLink();
    return { set, program: parseInt(link.text("program"), 16) };
}

export function setUpLabLinks(panel: LabPanel, lessons: Lessons, opener: Opener, links: LinkOpener): void {
    const { app, lists, tabs } = panel;
    const { core } = app;

    const share = (kind: string, fields: Record<string, string>, field: string) => {
        const { set, program } = core.call("program");
        const fragment = formatLink(kind, { set, program: hex(program, 8), ...fields });
        if (fragment === undefined) throw new Error("This game's name is too long for a link.");
        // Both may stand in a fragment, and so the lines stay readable.
        const readable = fragment.replaceAll("%2C", ",").replaceAll("%3B", ";");
        return offerLink(app, readable, element("input", field));
    };
    app.onClick(element("button", "lesson-share"), () =>
        share("lesson", { name: lessons.current ?? "" }, "lesson-link"),
    );
    app.onClick(element("button", "scene-share"), () => {
        const { level, lines } = core.call("scene");
        return share("sandbox", { level: String(level), lines: lines.join(";") }, "scene-link");
    });

    const openInLab = (link: Link, open: () => unknown) => {
        const game = gameOf(link);
        opener.openWithDump(
            () => core.call("chooseGame", game),
            () => {
                links.forget();
                tabs.choose("lab");
                app.attempt(open);
            },
        );
    };
    links.addKind("lesson", (link) => {
        const name = link.text("name");
        if (!lists.lessons.some((lesson) => lesson.name === name))
            throw new BadLink("names a lesson that this waka does not have", "The Ghost lab tab lists them.");
        openInLab(link, () => lessons.open(name));
    });
    links.addKind("sandbox", (link) => {
        const level = link.has("level") ? link.number("level", MOST_LEVEL) : 1,
            lines = link.text("lines").split(";");
        openInLab(link, () => {
            panel.openScene({ level, lines });
        });
    });
}
