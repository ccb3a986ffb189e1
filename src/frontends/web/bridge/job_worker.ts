import { Core } from "./core.ts";
import { LIBRARY } from "./files.ts";
import type { JobMessage, JobRequest, Jobs } from "./jobs.ts";

const send = (message: JobMessage<unknown>) => {
    postMessage(message);
};

const jobs: { [Name in keyof Jobs]: (core: Core, input: Jobs[Name][0]) => Jobs[Name][1] } = {
    addDump(core, { blobs, set }) {
        // Messages name the file or the folder as the user knows it.
        const tops = new Set(blobs.map(({ name }) => name.split("/")[0]));
        const [only] = tops.size === 1 ? tops : [];
        const folder = "your files";
        core.files.mount(`/dropped/${folder}`, blobs);
        core.files.enter(only === undefined ? "/dropped" : `/dropped/${folder}`);
        const path = only === "builtin" || only === "-" ? `./${only}` : (only ?? folder);
        return { ...core.call("addDump", { path, set }), library: core.files.readTree(LIBRARY) };
    },

    lesson: (core, wanted) => core.call("makeLesson", wanted),

    dangerMap(core, question) {
        core.call("beginDanger", question);
        for (let tile; (tile = core.call("nextDangerTile"));)
            send({ progress: tile.share, part: tile.caught });
        return null;
    },

    gif(core, clip) {
        const output = "/clip.gif";
        core.call("writeGif", { ...clip, output });

        return core.files.read(output);
    },
};

async function work<Name extends keyof Jobs>({
    name,
    input,
    module,
    files,
}: JobRequest<Name>): Promise<void> {
    try {
        const core = await Core.start(module);
        core.files.writeTree(files);
        send({ result: jobs[name](core, input) });
    } catch (error) {
        send({ error: error instanceof Error ? error.message : "The files could not be read." });
    }
}

onmessage = ({ data }: MessageEvent<JobRequest>) => void work(data);
