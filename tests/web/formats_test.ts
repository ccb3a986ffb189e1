/** Seeded property tests of the two formats that the TypeScript reads: links, and stored files. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
    BadLink,
    formatLink,
    Link,
    MOST_LINK_LETTERS,
    packFile,
} from "../../src/frontends/web/files/link_format.ts";
import { decodeFile, encodeFile } from "../../src/frontends/web/files/store.ts";

const CASES = 300;

let seed = 1;
const below = (limit: number) => (seed = (seed * 48_271) % 0x7fffffff) % limit;
const letter = () => "&=#%+-_/ \n09aZé🐟".match(/./gsu)?.[below(16)] ?? "";
const someText = () => Array.from({ length: below(200) }, letter).join("");

function damage(text: string): string {
    const at = below(text.length + 1);
    return text.slice(0, at) + (below(2) ? letter() : "") + (below(4) ? text.slice(at + below(3)) : "");
}

test("a link gives back what was put in it, after a browser has normalised it", async () => {
    for (let i = 0; i < CASES; i++) {
        const [kind, note, file, count] = [someText(), someText(), someText(), below(1000)];
        const fragment = formatLink(kind, { note, count: String(count), file: await packFile(file) });
        const link = Link.parse(new URL(fragment ?? "", "http://127.0.0.1/").hash);
        assert(link);
        assert.deepEqual([link.kind, link.text("note"), link.number("count", 999)], [kind, note, count]);
        assert.equal(new TextDecoder().decode(await link.file("file")), file);
    }
});

test("a damaged link is refused in plain words, or still gives its own file", async () => {
    let refused = 0;
    for (let i = 0; i < CASES; i++) {
        const file = someText();
        const fragment = damage(formatLink("recording", { from: "12", data: await packFile(file) }) ?? "");
        try {
            const link = Link.parse(fragment);
            if (!link) continue;
            assert(link.number("from", 99) <= 99);
            assert.equal(new TextDecoder().decode(await link.file("data")), file);
        } catch (error) {
            assert(error instanceof BadLink, fragment);
            refused++;
        }
    }
    assert(refused > CASES / 2);
});

test("a link over the limit is neither made nor read", () => {
    const padding = "x".repeat(MOST_LINK_LETTERS);
    assert.equal(formatLink("recording", { padding }), undefined);
    assert.throws(() => Link.parse(`#v=1&kind=recording&${padding}`), /limit of 16,000/);
});

test("a stored file comes back whole, and a damaged one throws nothing", () => {
    for (let i = 0; i < CASES; i++) {
        const modified = below(1 << 30) * 1000,
            contents = Uint8Array.from({ length: below(300) }, () => below(256));
        const value = encodeFile(modified, contents);
        assert.equal(value, `${modified} ${Buffer.from(contents).toString("base64")}`);
        assert.deepEqual(decodeFile(value), { modified, contents });
        assert((decodeFile(damage(value))?.contents.length ?? 0) <= contents.length + 1);
    }
});
