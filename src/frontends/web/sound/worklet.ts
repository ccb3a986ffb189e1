/** Runs the sound path on the browser's audio thread. */
import { SoundPath, type SoundMessage } from "./sound_path.ts";

declare const sampleRate: number;
declare class AudioWorkletProcessor {
    readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

registerProcessor(
    "waka",
    class extends AudioWorkletProcessor {
        private readonly path: SoundPath;

        constructor({ processorOptions }: { processorOptions: { code: ArrayBuffer } }) {
            super();
            this.path = new SoundPath(processorOptions.code, sampleRate);
            let breaks = 0;
            this.port.onmessage = ({ data }: MessageEvent<SoundMessage>) => {
                this.path.push(data);
                if (this.path.breaks() !== breaks) this.port.postMessage((breaks = this.path.breaks()));
            };
        }

        process(_inputs: unknown, outputs: Float32Array[][]): boolean {
            const channel = outputs[0]?.[0];
            if (channel) this.path.pull(channel);
            return true;
        }
    },
);
