import instantiate, { type Instance } from "waka-module";
import type { Calls, Pixels } from "./calls.ts";
import { Files } from "./files.ts";

type ArgumentsOf<Name extends keyof Calls> = Calls[Name][0] extends undefined ? [] : [Calls[Name][0]];

/** One instance of the C++. */
export class Core {
    readonly files: Files;

    private constructor(
        readonly module: WebAssembly.Module,
        private readonly instance: Instance,
    ) {
        this.files = new Files(instance.FS);
    }

    static start(module: WebAssembly.Module): Promise<Core> {
        return new Promise((resolve, reject) => {
            instantiate({
                instantiateWasm(imports, done) {
                    WebAssembly.instantiate(module, imports).then(done, reject);
                    return {};
                },
            }).then((instance) => {
                resolve(new Core(module, instance));
            }, reject);
        });
    }

    /** Throws an Error whose message is for the user. */
    call<Name extends keyof Calls>(name: Name, ...[values]: ArgumentsOf<Name>): Calls[Name][1] {
        const nameAt = this.instance.stringToNewUTF8(name);
        const valuesAt = this.instance.stringToNewUTF8(JSON.stringify(values ?? {}));
        const text = this.instance.UTF8ToString(this.instance._waka_call(nameAt, valuesAt));
        this.instance._free(nameAt);
        this.instance._free(valuesAt);
        const answer = JSON.parse(text) as { value: Calls[Name][1] } | { error: string };
        if ("error" in answer) throw new Error(answer.error);
        return answer.value;
    }

    /** It lasts until the next call, which may move it. */
    get memory(): ArrayBuffer {
        return this.instance.HEAPU8.buffer;
    }

    imageOf({ address, width, height }: Pixels): ImageData {
        return new ImageData(new Uint8ClampedArray(this.memory, address, width * height * 4), width, height);
    }
}
