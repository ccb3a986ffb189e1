import { element, make } from "../app/dom.ts";
import type { LabLists, Way } from "../bridge/lab_calls.ts";
import { offerChoices, setChoice, setText, type LabPanel } from "./panel.ts";

const ARROWS: Record<Way, string> = { up: "↑", down: "↓", left: "←", right: "→" };
const WAY_OF_KEY: Record<string, Way> = {
    ArrowUp: "up",
    ArrowDown: "down",
    ArrowLeft: "left",
    ArrowRight: "right",
};

function actorRow(panel: LabPanel, { name, title, presences }: LabLists["actors"][0], actor: number): Node {
    const { app } = panel;
    // As it does for a drag, or the actor would be gone before the next key.
    const holdGame = () => {
        if (!app.status.paused) app.perform("pause");
        app.status.paused = true; // two keys may come before the next refresh
    };

    const tile = make("input", {
        type: "text",
        ariaLabel: `Tile of ${title}`,
        placeholder: "x,y",
        maxLength: 12,
        autocomplete: "off",
        enterKeyHint: "go",
    });
    let isEdited = false;
    tile.addEventListener("input", () => (isEdited = true));
    tile.addEventListener("blur", () => (isEdited = false));
    tile.addEventListener("change", () => {
        isEdited = false;
        holdGame();
        app.attempt(() => app.core.call("place", { actor, tile: tile.value }));
    });
    tile.addEventListener("beforeinput", holdGame);
    tile.addEventListener("pointerdown", holdGame);

    const turn = make("button", { title: "Turn. The arrow keys move" });
    turn.setAttribute("aria-describedby", "actor-keys");
    turn.addEventListener("click", ({ detail }) => {
        app.core.call("turn", { actor });
        // After a click the arrows are for the game.
        if (detail > 0) element("canvas", "screen").focus({ preventScroll: true });
    });
    turn.addEventListener("keydown", (event) => {
        const way = WAY_OF_KEY[event.key];
        if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        holdGame();
        app.core.call("nudge", { actor, way });
    });

    const presence = offerChoices(make("select", { ariaLabel: `What ${title} does` }), presences, (chosen) =>
        app.core.call("setPresence", { actor, presence: chosen }),
    );

    panel.onStatus(({ actors }) => {
        const now = actors[actor];
        if (!now) return;
        const place = now.tile?.join(",") ?? "";
        if (!isEdited && tile.value !== place) tile.value = place;
        setText(turn, now.tile ? ARROWS[now.way] : "·");
        turn.ariaLabel = `Turn or move ${title}${now.tile ? `, facing ${now.way}` : ""}`;
        setChoice(presence, now.presence);
    });
    return make("li", { className: name }, make("strong", {}, title), tile, turn, presence);
}

/** All that a drag can do, by keyboard too. */
export function showSandbox(panel: LabPanel): void {
    const { app, lists } = panel;
    element("ul", "actors").append(...lists.actors.map((info, actor) => actorRow(panel, info, actor)));
    const phase = offerChoices(element("select", "phase"), lists.phases, (chosen) =>
        app.core.call("setPhase", { phase: chosen }),
    );
    panel.onStatus((status) => {
        setChoice(phase, status.phase ?? lists.phases.length - 1);
    });
}
