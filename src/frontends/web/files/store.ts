import { DATA, LIBRARY, type Files } from "../bridge/files.ts";

/** The number is the version of all that is stored. A value is a file's time, a space and its bytes in base64. */
const PREFIX = "waka.1:";

/** These are on their way to being downloads. */
export const OUTBOXES = [`${DATA}/screenshots`, `${DATA}/recordings`];

const FORBIDDEN =
    "This browser lets the page store nothing, so games, states and scores will be gone when you leave it.";
const FULL =
    "The browser's storage is full, so what is new will be gone when you leave. Remove a game to make room.";

export function encodeFile(modified: number, contents: Uint8Array): string {
    let binary = "";
    for (const byte of contents) binary += String.fromCharCode(byte);
    return `${modified} ${btoa(binary)}`;
}

/** Nothing if it is damaged. */
export function decodeFile(value: string): { modified: number; contents: Uint8Array } | undefined {
    const [, modified, base64] = /^(\d{1,15}) (\S*)$/.exec(value) ?? [];
    if (base64 === undefined) return undefined;
    try {
        return {
            modified: Number(modified),
            contents: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
        };
    } catch {
        return undefined;
    }
}

/**
 * Mirrors the data folder in localStorage, where the cabinet's files are then found next time. That is small, but
 * it alone can be written in the instant in which a page closes.
 */
export class Store {
    private storage: Storage | undefined;
    private readonly stamps = new Map<string, string>();
    private problem = "";
    private report: (text: string) => void = () => undefined;

    constructor(private readonly files: Files) {
        try {
            this.storage = localStorage;
            for (const key of Object.keys(localStorage)) this.take(key, localStorage.getItem(key));
        } catch {
            this.storage = undefined;
            this.problem = FORBIDDEN;
        }
        // From another tab, which may have raised a high score.
        addEventListener("storage", ({ key, newValue }) => {
            this.take(key ?? "", newValue);
        });
    }

    onProblem(report: (text: string) => void): void {
        this.report = report;
        if (this.problem) report(this.problem);
    }

    /** Writes what has changed. A full storage is reported once, and tried again at each call. */
    save(): void {
        const { storage, files, stamps } = this;
        if (!storage) return;
        const paths = files.list(DATA).filter((path) => !OUTBOXES.some((folder) => path.startsWith(folder)));
        const present = new Set(paths);
        for (const path of stamps.keys()) {
            if (present.has(path)) continue;
            storage.removeItem(PREFIX + path);
            stamps.delete(path);
        }
        // A dump can be added again, and a score cannot.
        paths.sort((one, other) => Number(one.startsWith(LIBRARY)) - Number(other.startsWith(LIBRARY)));
        try {
            for (const path of paths) {
                if (stamps.get(path) === files.stamp(path)) continue;
                storage.setItem(PREFIX + path, encodeFile(files.modified(path), files.read(path)));
                stamps.set(path, files.stamp(path));
            }
            this.problem = "";
        } catch {
            if (this.problem !== FULL) this.report((this.problem = FULL));
        }
    }

    private take(key: string, value: string | null): void {
        const path = key.slice(PREFIX.length);
        if (!key.startsWith(`${PREFIX}${DATA}/`) || path.includes("/..")) return;
        try {
            if (value === null) {
                this.files.remove(path);
                this.stamps.delete(path);
                return;
            }
            const file = decodeFile(value);
            if (!file) throw new Error("damaged");
            this.files.write(path, file.contents, file.modified);
            this.stamps.set(path, this.files.stamp(path));
        } catch {
            this.report(
                (this.problem = `${path.slice(DATA.length + 1)} is damaged in the browser's storage, and is passed over.`),
            );
        }
    }
}
