/** These scripts run in the project's folder. */
import { resolve } from "node:path";
import type { Plugin } from "esbuild";

export const SOURCE = resolve("src/frontends/web");
export const BUILD = resolve("build/web");
export const SITE = `${BUILD}/site`;

/** Has `import "waka-module"` load Emscripten's JavaScript from there. */
export function withModuleAt(path: string): Plugin {
    return {
        name: "waka-module",
        setup(build) {
            build.onResolve({ filter: /^waka-module$/ }, () => ({ path, external: true }));
        },
    };
}
