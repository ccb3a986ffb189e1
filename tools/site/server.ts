import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { SITE } from "./places.ts";

const TYPES: Record<string, string> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
};

export interface Server {
    address: string;
    close(): void;
}

/** Serves the site on loopback as the plainest static host would. `folder` starts and ends with `/`. Port 0 is any. */
export async function serve(port: number, folder = "/"): Promise<Server> {
    const server = createServer((request, response) => {
        const path = request.url?.split("?")[0] ?? "";
        const name = path.slice(folder.length) || "index.html";
        const refuse = () => response.writeHead(404).end("Not found");
        if (!path.startsWith(folder) || !/^[\w-]+\.\w+$/.test(name)) {
            refuse();
            return;
        }
        readFile(`${SITE}/${name}`).then(
            (contents) =>
                response
                    .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
                    .end(contents),
            refuse,
        );
    });
    await once(server.listen(port, "127.0.0.1"), "listening");
    return {
        address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
        close() {
            server.close().closeAllConnections();
        },
    };
}
