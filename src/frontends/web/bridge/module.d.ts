/** What Emscripten makes of core/*.cpp: waka.js, which goes with waka.wasm. */
declare module "waka-module" {
    export interface Stat {
        ino: number;
        mode: number;
        size: number;
        mtime: Date;
    }

    export interface FileSystem {
        analyzePath(path: string): { exists: boolean };
        chdir(path: string): void;
        isDir(mode: number): boolean;
        mkdirTree(path: string): void;
        mount(type: unknown, options: { blobs: { name: string; data: Blob }[] }, path: string): void;
        readdir(path: string): string[];
        readFile(path: string): Uint8Array<ArrayBuffer>;
        rmdir(path: string): void;
        stat(path: string): Stat;
        unlink(path: string): void;
        utime(path: string, accessed: number, modified: number): void;
        writeFile(path: string, contents: Uint8Array | string): void;
        filesystems: { WORKERFS: unknown };
    }

    export interface Instance {
        FS: FileSystem;
        HEAPU8: Uint8Array<ArrayBuffer>;
        UTF8ToString(address: number): string;
        stringToNewUTF8(text: string): number;
        _free(address: number): void;
        _waka_call(name: number, json: number): number;
    }

    export default function instantiate(options: {
        instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    }): Promise<Instance>;
}
