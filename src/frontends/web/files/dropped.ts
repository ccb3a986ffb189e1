/** Lists what was dropped or picked, without reading any of it. */
import type { NamedBlob } from "../bridge/files.ts";

const MOST_FILES = 60_000;
const tooMany = () =>
    new Error(
        `That is over the limit of ${MOST_FILES.toLocaleString("en")} files. Choose the game's own folder or archive.`,
    );

export function pickedFiles(input: HTMLInputElement): NamedBlob[] {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that picking the same file again is a change
    if (files.length > MOST_FILES) throw tooMany();
    return files.map((data) => ({ name: data.webkitRelativePath || data.name, data }));
}

export async function droppedFiles(transfer: DataTransfer, signal: AbortSignal): Promise<NamedBlob[]> {
    // The transfer is empty after the first `await`.
    const loose = [...transfer.files].map((data) => ({ name: data.name, data }));
    const entries = [...transfer.items]
        .map((item) => item.webkitGetAsEntry())
        .filter((entry) => entry !== null);
    if (!entries.some((entry) => entry.isDirectory)) return loose;

    const found: NamedBlob[] = [];
    for (const entry of entries) {
        signal.throwIfAborted();
        if (entries.length > MOST_FILES) throw tooMany();
        if (entry.isDirectory) {
            const reader = (entry as FileSystemDirectoryEntry).createReader();
            const more = () =>
                new Promise<FileSystemEntry[]>((resolve, reject) => {
                    reader.readEntries(resolve, reject);
                });
            for (let batch = await more(); batch.length > 0; batch = await more()) entries.push(...batch);
        } else {
            const data = await new Promise<File>((resolve, reject) => {
                (entry as FileSystemFileEntry).file(resolve, reject);
            });
            found.push({ name: entry.fullPath.slice(1), data });
        }
    }
    return found;
}
