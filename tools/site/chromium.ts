import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The one that WAKA_CHROMIUM names, or else the one on PATH. */
export function launchChromium(): Promise<Browser> {
    const onPath = process.env.PATH?.split(delimiter)
        .map((folder) => join(folder, "chromium"))
        .find(existsSync);
    const executablePath = process.env.WAKA_CHROMIUM ?? onPath;
    if (executablePath === undefined)
        throw new Error("There is no chromium on PATH. Install it, or name it in WAKA_CHROMIUM.");
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
