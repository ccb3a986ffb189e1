/** The desktop's waka, which gives the tests their expected values. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const PROGRAM = resolve(process.env.WAKA_PROGRAM ?? "build/release/waka");

/** This process's own, and waka's home. */
export const SCRATCH = mkdtempSync(join(tmpdir(), "waka-web-"));
process.on("exit", () => {
    rmSync(SCRATCH, { recursive: true });
});

export function runWaka(...words: string[]): { stdout: string; stderr: string; status: number | null } {
    return spawnSync(PROGRAM, words, {
        cwd: SCRATCH,
        env: { HOME: SCRATCH },
        encoding: "utf8",
        maxBuffer: 1 << 26,
    });
}

/** Its output. It must succeed. */
export function waka(...words: string[]): string {
    const { stdout, stderr, status } = runWaka(...words);
    if (status !== 0) throw new Error(`waka ${words.join(" ")}: ${stderr}`);
    return stdout;
}

export const scratch = (name: string) => join(SCRATCH, name);

export function writeScratch(name: string, contents: string | Uint8Array): string {
    writeFileSync(scratch(name), contents);
    return scratch(name);
}

/** A folder of Tidepool's chips with one unused byte of the program changed, so that it is a game of its own. */
export function makeHack(name: string): string {
    cpSync("src/builtin/image", scratch(name), { recursive: true, filter: (path) => !path.endsWith(".sym") });
    const chip = readFileSync(scratch(`${name}/pacman.6j`));
    chip[0xff0] = 0x5a;
    writeScratch(`${name}/pacman.6j`, chip);

    return scratch(name);
}

/** `options` are for 7-Zip. */
export function pack(folder: string, name: string, ...options: string[]): string {
    const sevenZip = spawnSync("7z").error ? "7zz" : "7z";
    const [program, verb] = name.endsWith(".7z") || options.length > 0 ? [sevenZip, "a"] : ["zip", "-r"];
    execFileSync(program, [verb, ...options, scratch(name), "."], { cwd: folder });
    return scratch(name);
}
