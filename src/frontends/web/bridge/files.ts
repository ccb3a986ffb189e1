import type { FileSystem } from "waka-module";

/** What src/host/web/folders.cpp calls the data folder. */
export const DATA = "/waka";
export const LIBRARY = `${DATA}/roms`;

/** Contents by path. */
export type Tree = Map<string, Uint8Array<ArrayBuffer>>;

export interface NamedBlob {
    /** With `/` between folders. */
    name: string;
    data: Blob;
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/")) || "/";
export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** The files that the C++ sees, which lie in memory. */
export class Files {
    constructor(private readonly system: FileSystem) {}

    /** The paths of all files below a folder, which need not exist. */
    list(folder: string): string[] {
        return this.entries(folder).flatMap((path) => (this.isFolder(path) ? this.list(path) : [path]));
    }

    read(path: string): Uint8Array<ArrayBuffer> {
        return this.system.readFile(path);
    }

    write(path: string, contents: Uint8Array | string, modified?: number): void {
        this.system.mkdirTree(folderOf(path));
        this.system.writeFile(path, contents);
        if (modified !== undefined) this.system.utime(path, modified, modified);
    }

    /** A file or a whole folder, if it is there. */
    remove(path: string): void {
        if (!this.system.analyzePath(path).exists) return;
        if (!this.isFolder(path)) {
            this.system.unlink(path);
            return;
        }
        for (const entry of this.entries(path)) this.remove(entry);
        this.system.rmdir(path);
    }

    readTree(folder: string): Tree {
        return new Map(this.list(folder).map((path) => [path, this.read(path)]));
    }

    writeTree(tree: Tree): void {
        for (const [path, contents] of tree) this.write(path, contents);
    }

    size(path: string): number {
        return this.system.stat(path).size;
    }

    modified(path: string): number {
        return this.system.stat(path).mtime.getTime();
    }

    /** It differs after any write. */
    stamp(path: string): string {
        const { ino, size, mtime } = this.system.stat(path);
        return `${ino} ${size} ${mtime.getTime()}`;
    }

    enter(folder: string): void {
        this.system.mkdirTree(folder);
        this.system.chdir(folder);
    }

    /** Only in a worker. Nothing is read until the C++ asks for it. */
    mount(folder: string, blobs: NamedBlob[]): void {
        this.system.mkdirTree(folder);
        this.system.mount(this.system.filesystems.WORKERFS, { blobs }, folder);
    }

    private entries(folder: string): string[] {
        if (!this.system.analyzePath(folder).exists) return [];
        return this.system
            .readdir(folder)
            .filter((name) => name !== "." && name !== "..")
            .map((name) => `${folder}/${name}`);
    }

    private isFolder(path: string): boolean {
        return this.system.isDir(this.system.stat(path).mode);
    }
}
