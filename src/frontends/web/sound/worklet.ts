/** Runs sound_module.cpp on the browser's audio thread. */
import type { SoundMessage } from "./speaker.ts";

declare const sampleRate: number;
declare class AudioWorkletProcessor {
    readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

interface SoundModule {
    memory: WebAssembly.Memory;
    _initialize(): void;
    sound_open(sampleRate: number): void;
    sound_frame_length(): number;
    sound_frame(): number;
    sound_play(gain: number, isSpliced: boolean): void;
    sound_pull(count: number): number;
    sound_breaks(): number;
}

function instantiate(code: ArrayBuffer): SoundModule {
    const module = new WebAssembly.Module(code);
    // The C++ library imports a few system calls, of which the sound path makes none.
    const imports: Record<string, Record<string, () => number>> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module))
        (imports[from] ??= {})[name] = () => 0;
    return new WebAssembly.Instance(module, imports).exports as unknown as SoundModule;
}

registerProcessor(
    "waka",
    class extends AudioWorkletProcessor {
        private readonly path: SoundModule;
        private breaks = 0;

        constructor({ processorOptions }: { processorOptions: { code: ArrayBuffer } }) {
            super();
            this.path = instantiate(processorOptions.code);
            this.path._initialize();
            this.path.sound_open(sampleRate);
            this.port.onmessage = ({ data }: MessageEvent<SoundMessage>) => {
                this.push(data);
            };
        }

        private push({ samples, gain, spliced }: SoundMessage): void {
            const length = this.path.sound_frame_length();
            for (let start = 0; start < samples.length; start += length) {
                new Int16Array(this.path.memory.buffer, this.path.sound_frame(), length).set(
                    samples.subarray(start, start + length),
                );
                this.path.sound_play(gain, spliced && start === 0);
            }
            if (this.path.sound_breaks() !== this.breaks)
                this.port.postMessage((this.breaks = this.path.sound_breaks()));
        }

        process(_inputs: unknown, outputs: Float32Array[][]): boolean {
            const channel = outputs[0]?.[0];
            channel?.set(
                new Float32Array(
                    this.path.memory.buffer,
                    this.path.sound_pull(channel.length),
                    channel.length,
                ),
            );
            return true;
        }
    },
);
