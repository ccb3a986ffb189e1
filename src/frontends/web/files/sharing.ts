import type { App } from "../app/app.ts";
import { element } from "../app/dom.ts";
import { withProgress } from "../app/progress.ts";
import { runJob } from "../bridge/jobs.ts";
import { DESK, download, type Downloads } from "./downloads.ts";
import { formatLink, packFile } from "./link_format.ts";
import { plainAddress, type LinkOpener } from "./link_opener.ts";
import type { Opener } from "./opener.ts";

/** About four and a half hours. */
const MOST_LINK_FRAME = 1_000_000;

const chosenSeconds = () => Number(element("select", "clip-length").value);
const gameName = (app: App) => app.core.call("games").current.name;

/** Shows it in `field`, from which it can be copied by hand where the page may not use the clipboard. */
export async function offerLink(app: App, fragment: string, field: HTMLInputElement): Promise<void> {
    field.hidden = false;
    field.value = plainAddress() + fragment;
    try {
        await navigator.clipboard.writeText(field.value);
        app.say("The link is copied");
    } catch {
        field.select();
        app.say("The link is ready to copy");
    }
}

async function shareRecording(app: App): Promise<void> {
    const { text, from } = app.core.call("recordingForLink", { seconds: chosenSeconds() });
    const fragment =
        from <= MOST_LINK_FRAME
            ? formatLink("recording", { from: String(from), data: await packFile(text) })
            : undefined;
    if (fragment === undefined)
        throw new Error("This run is too long for a link. Download its recording instead.");
    await offerLink(app, fragment, element("input", "link"));
}

async function downloadGif(app: App): Promise<void> {
    const { core } = app;
    const folder = "/clip",
        name = `${gameName(app)}.gif`;
    core.files.remove(folder);
    const clip = core.call("writeClip", { folder, seconds: chosenSeconds() });
    download(
        name,
        await withProgress("Making a GIF", (control) =>
            runJob(core, "gif", clip, control, core.files.readTree(folder)),
        ),
    );
    app.say(`Saved ${name}`);
}

export function setUpSharing(app: App, downloads: Downloads, opener: Opener, links: LinkOpener): void {
    const onClick = (id: string, write: () => unknown) => {
        app.onClick(element("button", id), async () => {
            await write();
            downloads.flush();
        });
    };
    onClick("share-link", () => shareRecording(app));
    onClick("share-gif", () => downloadGif(app));
    onClick("share-screenshot", () => {
        app.perform("screenshot");
    });
    onClick("share-recording", () => {
        app.perform("save_recording");
    });
    onClick("share-state", () => app.core.call("writeState", { path: `${DESK}/${gameName(app)}.state` }));

    links.addKind("recording", async (link) => {
        const name = "link.input",
            from = link.number("from", MOST_LINK_FRAME);
        downloads.give(name, await link.file("data"));
        opener.openGiven(name, from, () => {
            links.forget();
        });
    });
}
