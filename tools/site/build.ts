/** Puts the site together from the TypeScript, the static files and what CMake has built. */
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";
import { BUILD, SITE, SOURCE } from "./places.ts";

const options: BuildOptions = {
    outdir: SITE,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16.4"],
    logLevel: "warning",
};

rmSync(SITE, { recursive: true, force: true });
cpSync(`${SOURCE}/site`, SITE, { recursive: true });
cpSync("tools/packaging/waka.svg", `${SITE}/icon.svg`);
// Some servers do not know .mjs.
await build({ ...options, bundle: false, entryPoints: { waka: `${BUILD}/waka.mjs` } });
for (const name of ["waka.wasm", "sound.wasm"]) cpSync(`${BUILD}/${name}`, `${SITE}/${name}`);

const notices = process.argv[2] ?? "";
const licences = readdirSync(notices)
    .sort()
    .map((name) => `==== ${name.replace(/\.txt$/, "")}\n\n${readFileSync(`${notices}/${name}`, "utf8")}`);
writeFileSync(
    `${SITE}/licences.txt`,
    [`==== waka\n\n${readFileSync("LICENSE", "utf8")}`, ...licences].join("\n"),
);

await build({
    ...options,
    // The page and its workers share one copy of Emscripten's JavaScript.
    alias: { "waka-module": "./waka.js" },
    external: ["./waka.js"],
    entryPoints: {
        main: `${SOURCE}/app/main.ts`,
        job_worker: `${SOURCE}/bridge/job_worker.ts`,
        worklet: `${SOURCE}/sound/worklet.ts`,
        style: `${SOURCE}/style/style.css`,
    },
});

const files = readdirSync(SITE).sort();
const version = files
    .reduce((hash, name) => hash.update(readFileSync(`${SITE}/${name}`)), createHash("sha256"))
    .digest("hex");
await build({
    ...options,
    format: "iife",
    entryPoints: [`${SOURCE}/app/service_worker.ts`],
    define: {
        SITE_FILES: JSON.stringify(files.map((name) => (name === "index.html" ? "./" : name))),
        SITE_VERSION: JSON.stringify(version.slice(0, 16)),
    },
});
