import { readFileSync } from "node:fs";
import { Core } from "../../src/frontends/web/bridge/core.ts";
import { SITE } from "./places.ts";

/** The site's own WebAssembly, with no browser. */
export async function startCore(): Promise<Core> {
    return Core.start(await WebAssembly.compile(readFileSync(`${SITE}/waka.wasm`)));
}
