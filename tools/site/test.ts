/** Compiles tests/web/*_test.ts, or those whose names hold the argument, and runs them with Node's runner. */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { BUILD, SITE } from "./places.ts";

const wanted = process.argv[2] ?? "";
const names = readdirSync("tests/web").filter((name) => name.endsWith("_test.ts") && name.includes(wanted));
if (names.length === 0) {
    console.error(`No test file of tests/web has "${wanted}" in its name.`);
    process.exit(2);
}
await build({
    entryPoints: names.map((name) => `tests/web/${name}`),
    outdir: `${BUILD}/tests`,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    sourcemap: "inline",
    alias: { "waka-module": `${SITE}/waka.js` },
});
const files = names.map((name) => `${BUILD}/tests/${name.replace(/ts$/, "js")}`);
const options = ["--enable-source-maps", "--test", "--test-reporter=spec", "--test-concurrency=2"];
process.exit(spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" }).status ?? 1);
