/**
 * A link is the page's address, then `#v=1&kind=KIND` and that kind's own fields. No server is sent the part after
 * the `#`. A field that holds a file has it deflated, in base64url.
 */

const VERSION = "1";
export const MOST_LINK_LETTERS = 16_000;
export const MOST_UNPACKED_BYTES = 1024 * 1024;

/** Its message is for the user. */
export class BadLink extends Error {
    constructor(cause = "is damaged, or was cut short", remedy = "Ask for it again.") {
        super(`This link ${cause}. ${remedy}`);
    }
}

export class Link {
    constructor(
        readonly kind: string,
        private readonly fields: URLSearchParams,
    ) {}

    /** Nothing if the fragment is no link at all. Throws a BadLink, as all the methods do. */
    static parse(fragment: string): Link | undefined {
        const fields = new URLSearchParams(fragment.replace(/^#/, ""));
        const version = fields.get("v"),
            kind = fields.get("kind");
        if (version === null && kind === null) return undefined;
        if (fragment.length > MOST_LINK_LETTERS)
            throw new BadLink(
                `is longer than the limit of ${MOST_LINK_LETTERS.toLocaleString("en")} characters`,
            );
        if (version === null || kind === null) throw new BadLink();
        if (version !== VERSION) throw tooNew();
        return new Link(kind, fields);
    }

    has(name: string): boolean {
        return this.fields.has(name);
    }

    text(name: string): string {
        const value = this.fields.get(name);
        if (value === null) throw new BadLink();
        return value;
    }

    number(name: string, most: number): number {
        const digits = this.text(name);
        if (!/^\d+$/.test(digits) || Number(digits) > most) throw new BadLink();
        return Number(digits);
    }

    async file(name: string): Promise<Uint8Array<ArrayBuffer>> {
        const parts: Uint8Array<ArrayBuffer>[] = [];
        try {
            const binary = atob(this.text(name).replaceAll("-", "+").replaceAll("_", "/"));
            const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
            const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
            for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
                if ((size += part.value.length) > MOST_UNPACKED_BYTES)
                    throw new BadLink("holds more than the limit of 1 MiB");
                parts.push(part.value);
            }
        } catch (error) {
            throw error instanceof BadLink ? error : new BadLink();
        }
        return new Uint8Array(await new Blob(parts).arrayBuffer());
    }
}

export const tooNew = () =>
    new BadLink("is from a newer waka", "Close all of this page's tabs, and open it again.");

/** For a field that `Link.file` reads. */
export async function packFile(contents: string): Promise<string> {
    const packed = new Response(new Blob([contents]).stream().pipeThrough(new CompressionStream("deflate")));
    let binary = "";
    for (const byte of new Uint8Array(await packed.arrayBuffer())) binary += String.fromCharCode(byte);
    return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** With its `#`. Nothing if it would be over the limit. */
export function formatLink(kind: string, fields: Record<string, string>): string | undefined {
    const fragment = `#${new URLSearchParams({ v: VERSION, kind, ...fields }).toString()}`;
    return fragment.length <= MOST_LINK_LETTERS ? fragment : undefined;
}
