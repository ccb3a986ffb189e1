/** Long work, each piece on an instance of the C++ in a worker of its own, so that the page goes on. */
import type { Clip, Verdict } from "./calls.ts";
import type { Core } from "./core.ts";
import { LIBRARY, type NamedBlob, type Tree } from "./files.ts";
import type { Board, MadeLesson, MapQuestion } from "./lab_calls.ts";

/** What each is given, and what it gives. job_worker.ts does them. */
export interface Jobs {
    addDump: [{ blobs: NamedBlob[]; set: string }, Verdict & { library: Tree }];
    lesson: [{ board: Board; name: string }, MadeLesson];
    /** Each report brings the next tile's count as its `part`. */
    dangerMap: [MapQuestion & { board: Board }, null];
    gif: [Clip, Uint8Array<ArrayBuffer>];
}

export interface JobRequest<Name extends keyof Jobs = keyof Jobs> {
    name: Name;
    input: Jobs[Name][0];
    module: WebAssembly.Module;
    files: Tree;
}

export type JobMessage<Result> = { progress: number; part?: number } | { result: Result } | { error: string };

export interface JobControl {
    signal: AbortSignal;
    report: (share: number, part?: number) => void;
}

/** The worker sees the user's dumps, and `files`. */
export function runJob<Name extends keyof Jobs>(
    core: Core,
    name: Name,
    input: Jobs[Name][0],
    { signal, report }: JobControl,
    files: Tree = new Map(),
): Promise<Jobs[Name][1]> {
    const worker = new Worker("job_worker.js", { type: "module" });
    return new Promise<Jobs[Name][1]>((resolve, reject) => {
        signal.addEventListener("abort", () => {
            reject(signal.reason as Error);
        });
        worker.onerror = () => {
            reject(new Error("The work could not be started. Reload the page, and try again."));
        };
        worker.onmessage = ({ data }: MessageEvent<JobMessage<Jobs[Name][1]>>) => {
            if ("progress" in data) report(data.progress, data.part);
            else if ("result" in data) resolve(data.result);
            else reject(new Error(data.error));
        };
        const request: JobRequest<Name> = {
            name,
            input,
            module: core.module,
            files: new Map([...core.files.readTree(LIBRARY), ...files]),
        };
        worker.postMessage(request);
    }).finally(() => {
        worker.terminate();
    });
}
