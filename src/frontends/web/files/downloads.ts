import { make } from "../app/dom.ts";
import { nameOf, type Files } from "../bridge/files.ts";
import { OUTBOXES } from "./store.ts";

/** The current folder of the C++, where the debugger's commands read and write. */
export const DESK = "/files";

const KEEP_URL_MS = 60_000;

export function download(name: string, contents: Uint8Array<ArrayBuffer>): void {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, KEEP_URL_MS);
}

/** Every file that the C++ writes for the user becomes a download. */
export class Downloads {
    /** The stamps of the files that came from the user. */
    private readonly given = new Map<string, string>();

    constructor(private readonly files: Files) {
        files.enter(DESK);
    }

    /** Puts one of the user's files where the C++ finds it by its name alone. */
    give(name: string, contents: Uint8Array): void {
        const path = `${DESK}/${name}`;
        this.files.write(path, contents);
        this.given.set(path, this.files.stamp(path));
    }

    flush(): void {
        for (const path of this.written()) {
            if (isUnfinished(path)) continue;
            download(nameOf(path), this.files.read(path));
            this.files.remove(path);
        }
    }

    /** Of files that are still being written, such as a trace. */
    unfinishedBytes(): number {
        return this.written()
            .filter(isUnfinished)
            .reduce((sum, path) => sum + this.files.size(path), 0);
    }

    private written(): string[] {
        const all = [DESK, ...OUTBOXES].flatMap((folder) => this.files.list(folder));
        return all.filter((path) => this.given.get(path) !== this.files.stamp(path));
    }
}

/** As src/host/temporary_file.cpp names it. */
const isUnfinished = (path: string) => /\/\.waka-[^/]*\.part$/.test(path);
