/** Whole frames of the board's samples. */
export interface SoundMessage {
    samples: Int16Array;
    gain: number;
    spliced: boolean;
    loudspeaker?: boolean;
}

interface SoundModule {
    memory: WebAssembly.Memory;
    _initialize(): void;
    sound_open(sampleRate: number): void;
    sound_frame_length(): number;
    sound_frame(): number;
    sound_play(gain: number, isSpliced: boolean, isNewest: boolean, hasLoudspeaker: boolean): void;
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

/** An instance of sound_module.cpp. */
export class SoundPath {
    private readonly module: SoundModule;

    constructor(code: ArrayBuffer, sampleRate: number) {
        this.module = instantiate(code);
        this.module._initialize();
        this.module.sound_open(sampleRate);
    }

    push({ samples, gain, spliced, loudspeaker = false }: SoundMessage): void {
        const { module } = this,
            length = module.sound_frame_length();
        for (let start = 0; start < samples.length; start += length) {
            new Int16Array(module.memory.buffer, module.sound_frame(), length).set(
                samples.subarray(start, start + length),
            );
            module.sound_play(gain, spliced && start === 0, start + length === samples.length, loudspeaker);
        }
    }

    pull(into: Float32Array): void {
        into.set(
            new Float32Array(this.module.memory.buffer, this.module.sound_pull(into.length), into.length),
        );
    }

    /** How often it has run dry or overflowed. */
    breaks(): number {
        return this.module.sound_breaks();
    }
}
