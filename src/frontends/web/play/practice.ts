import type { App } from "../app/app.ts";
import { element, make, rowName } from "../app/dom.ts";

/** Gives the keys to the game, and on a phone brings it into sight. */
export function turnToGame(): void {
    element("canvas", "screen").focus();
}

export function setUpPractice(app: App): void {
    const { core } = app;
    const card = element("details", "practice");
    const level = element("select", "practice-level"),
        players = element("select", "practice-players"),
        difficulty = element("select", "practice-difficulty");

    let listedRevision: number | undefined;
    const showChoices = () => {
        if (!card.open || listedRevision === app.status.gameRevision) return;
        listedRevision = app.status.gameRevision;
        const { levels, difficulties } = core.call("practiceChoices");
        element("div", "practice-levels").hidden = levels.length === 0;
        element("p", "no-levels").hidden = levels.length > 0;
        level.replaceChildren(...levels.map((name) => make("option", {}, name)));
        difficulty.replaceChildren(
            ...difficulties.map(({ label, isChosen }) => make("option", { selected: isChosen }, label)),
        );
        difficulty.disabled = difficulties.length === 0;
    };
    const showTimes = () => {
        if (!card.open) return;
        const rows = core
            .call("levelTimes")
            .map(({ level, latest, best }) =>
                make(
                    "li",
                    {},
                    rowName(`Level ${level}`, latest && `This run: ${latest}`, best && `Best: ${best}`),
                ),
            );
        element("ul", "level-times").replaceChildren(...rows);
    };
    const show = () => {
        showChoices();
        showTimes();
    };
    card.addEventListener("toggle", show);
    app.watch((status) => status.gameRevision, show);
    // Each second is often enough to catch a level's end.
    app.watch((status) => Math.floor(status.frame / 60), showTimes);

    app.onClick(element("button", "start-practice"), () => {
        const setup = {
            level: level.selectedIndex + 1,
            players: players.selectedIndex + 1,
            difficulty: Math.max(difficulty.selectedIndex, 0),
        };
        if (core.call("startPractice", setup)) turnToGame();
    });
    app.onClick(element("button", "restart-level"), turnToGame);
    app.onClick(element("button", "against-this-run"), () => {
        if (core.call("playAgainst", {})) turnToGame();
    });
    const end = element("button", "end-practice");
    app.onClick(end, () => core.call("endPractice"));
    app.watch(
        (status) => status.practising,
        (is) => {
            end.disabled = !is;
        },
    );
}
