import type { App } from "../app/app.ts";
import type { SoundMessage } from "./sound_path.ts";

async function connect(context: AudioContext): Promise<MessagePort> {
    const [response] = await Promise.all([fetch("sound.wasm"), context.audioWorklet.addModule("worklet.js")]);
    const node = new AudioWorkletNode(context, "waka", {
        numberOfInputs: 0,
        outputChannelCount: [1],
        processorOptions: { code: await response.arrayBuffer() },
    });
    node.connect(context.destination);
    // For `tools/web --measure`. Every pause is a break too.
    node.port.onmessage = ({ data }: MessageEvent<number>) => {
        document.body.dataset.soundBreaks = String(data);
    };
    return node.port;
}

/** A browser allows sound only once the user has pressed something, and may take it away again. */
export function playSound(app: App): void {
    let context: AudioContext | undefined;
    let port: MessagePort | undefined;
    const wake = () => {
        if (context) {
            void context.resume();
            return;
        }
        context = new AudioContext();
        connect(context).then(
            (connected) => {
                port = connected;
            },
            () => {
                app.complain(
                    "There is no sound here. A browser gives it only to pages whose address starts with https.",
                );
            },
        );
    };
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, wake, { capture: true });

    app.onRefresh(({ sound: { address, count, gain, spliced }, loudspeaker }) => {
        if (!port || count === 0 || context?.state !== "running") return;
        const samples = new Int16Array(app.core.memory, address, count).slice();
        port.postMessage({ samples, gain, spliced, loudspeaker } satisfies SoundMessage, [samples.buffer]);
    });
}
