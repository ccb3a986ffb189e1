import type { App } from "../app/app.ts";
import { Link, tooNew } from "./link_format.ts";

/** The page's address with no link in it. */
export const plainAddress = () => location.origin + location.pathname;

/** Opens the link in the page's address, at the start and whenever it changes. */
export class LinkOpener {
    private readonly kinds = new Map<string, (link: Link) => unknown>();

    constructor(private readonly app: App) {
        addEventListener("hashchange", () => {
            this.openCurrent();
        });
    }

    addKind(kind: string, open: (link: Link) => unknown): void {
        this.kinds.set(kind, open);
    }

    /** `otherwise` is called if the address holds no link, or a bad one. */
    openCurrent(otherwise?: () => unknown): void {
        this.app.attempt(async () => {
            try {
                const link = Link.parse(location.hash);
                const open = link ? this.kinds.get(link.kind) : undefined;
                if (link && !open) throw tooNew();
                await (link && open ? open(link) : otherwise?.());
            } catch (error) {
                otherwise?.();
                throw error;
            }
        });
    }

    /** Takes the link out of the address, so that a reload goes on with the game instead. */
    forget(): void {
        history.replaceState(null, "", plainAddress());
    }
}
