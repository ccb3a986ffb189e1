import type { App } from "../app/app.ts";
import { Link, tooNew } from "./link_format.ts";

/** The page's address with no link in it. */
export const plainAddress = () => location.origin + location.pathname;

/** Opens the link in the page's address, at the start and whenever it changes. */
export class LinkOpener {
    private readonly kinds = new Map<string, (link: Link) => unknown>();

    constructor(private readonly app: App) {
        addEventListener("hashchange", () => this.openCurrent());
    }

    addKind(kind: string, open: (link: Link) => unknown): void {
        this.kinds.set(kind, open);
    }

    /** Whether the address holds a link of a known kind. */
    openCurrent(): boolean {
        let isKnown = false;
        this.app.attempt(() => {
            const link = Link.parse(location.hash);
            if (!link) return undefined;
            const open = this.kinds.get(link.kind);
            if (!open) throw tooNew();
            isKnown = true;
            return open(link);
        });
        return isKnown;
    }

    /** Takes the link out of the address, so that a reload goes on with the game instead. */
    forget(): void {
        history.replaceState(null, "", plainAddress());
    }
}
