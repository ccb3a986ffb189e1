/** Keeps one whole version of the site, so that it works offline. A newer one takes over when all its tabs have closed. */

// tools/site/build.ts fills these in.
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

// The compiler has the types of a page, and those of a service worker cannot be loaded beside them.
interface WorkerEvent {
    request: Request;
    respondWith(response: Promise<Response>): void;
    waitUntil(work: Promise<unknown>): void;
}
const worker = self as unknown as {
    addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
    clients: { claim(): Promise<void> };
    registration: { scope: string };
};

// Other copies of the site may share this origin.
const prefix = `waka ${worker.registration.scope} `;
const cacheName = prefix + SITE_VERSION;

worker.addEventListener("install", (event) => {
    const requests = SITE_FILES.map((name) => new Request(name, { cache: "no-cache" }));
    event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
    event.waitUntil(
        (async () => {
            for (const name of await caches.keys()) {
                if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
            }
            await worker.clients.claim();
        })(),
    );
});

worker.addEventListener("fetch", (event) => {
    // Some hosts redirect index.html to its folder, so it is kept under the folder's name.
    const url = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
    const kept = caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

export {};
