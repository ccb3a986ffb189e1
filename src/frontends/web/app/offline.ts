import { element } from "./dom.ts";

interface InstallPrompt extends Event {
    prompt(): Promise<unknown>;
}

/** Neither is offered on a page that is not secure, nor in some private windows. The game does not need them. */
export function setUpOffline(): void {
    if ("serviceWorker" in navigator) {
        navigator.serviceWorker
            .register("service_worker.js")
            .then(() => navigator.serviceWorker.ready)
            .then(
                () => {
                    element("span", "offline").hidden = false;
                },
                () => undefined,
            );
    }
    const button = element("button", "install");
    addEventListener("beforeinstallprompt", (event) => {
        button.hidden = false;
        button.onclick = () => {
            button.hidden = true;
            void (event as InstallPrompt).prompt();
        };
    });
}
