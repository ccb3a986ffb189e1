import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { makeHack, pack, runWaka, scratch, waka, writeScratch } from "./desktop.ts";
import { BOTH_SIZES, browserTest, DESKTOP, PHONE, type Visit } from "./visit.ts";

type Tile = [number, number];

/** By the format in docs/browser.md. */
const sandboxLink = (...lines: string[]) => `#v=1&kind=sandbox&lines=${lines.join(";").replaceAll(" ", "+")}`;

async function openSandbox(visit: Visit, ...lines: string[]): Promise<void> {
    await visit.open(visit.server.address + sandboxLink(...lines));
    await visit.pausedFrame();
}

/** The desktop's title, introduction and steps. */
function lessonText(name: string): string[] {
    const lines = waka("lab", "lesson", name, "--output", "lesson.input").trim().split("\n");
    return lines.map((line) => line.replace(/^frame \d+: /, ""));
}

async function hasValue(visit: Visit, label: string, value: string): Promise<void> {
    const field = await visit.page.getByLabel(label, { exact: true }).elementHandle();
    await visit.page.waitForFunction(([input, wanted]) => (input as HTMLInputElement).value === wanted, [
        field,
        value,
    ] as const);
}

/** Whether all of it is within the window, with nothing on top of its middle. */
const isInSight = (target: Locator) =>
    target.evaluate((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return top >= 0 && bottom <= innerHeight && element.contains(uppermost);
    });

/** Takes what is on one tile to another, with the mouse or a finger. */
async function carry(visit: Visit, byTouch: boolean, ...tiles: [Tile, ...Tile[]]): Promise<void> {
    const box = await visit.page.locator("#screen").boundingBox();
    assert(box);
    const devTools = await visit.page.context().newCDPSession(visit.page);
    for (const [index, [column, row]] of tiles.entries()) {
        const x = box.x + ((column + 0.5) * box.width) / 28,
            y = box.y + ((row + 0.5) * box.height) / 36;
        if (byTouch) {
            const type = index === 0 ? "touchStart" : "touchMove";
            await devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
        } else {
            await visit.page.mouse.move(x, y);
            if (index === 0) await visit.page.mouse.down();
        }
    }
    if (byTouch) await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    else await visit.page.mouse.up();
}

const picture = (visit: Visit) =>
    visit.page.locator("#screen").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function pictureChanges(visit: Visit, from: string): Promise<void> {
    await visit.page.waitForFunction(
        (before) => document.querySelector<HTMLCanvasElement>("#screen")?.toDataURL() !== before,
        from,
    );
}

/** The last lines of a map, after its chart. */
const mapSummary = (...words: string[]) => /^\w+ in chase, [^]*/m.exec(waka("lab", ...words))?.[0].trim();

for (const [size, device] of BOTH_SIZES) {
    const byTouch = device.hasTouch === true;

    browserTest(`a lesson says the desktop's words beside the game, on a ${size}`, device, async (visit) => {
        const [title = "", introduction = "", ...steps] = lessonText("pass-through");
        await visit.open();
        await visit.tab("Ghost lab");
        await visit.card("lessons");
        await visit.button(title).click();
        assert.equal(await visit.sees("#caption-introduction", introduction), introduction);
        // The first and the fourth only pass by. The others wait to be read.
        for (const step of [1, 2, 4, 5]) {
            await visit.sees("#caption-text", steps[step] ?? "");
            for (const id of ["#screen", "#caption-text"])
                assert(await isInSight(visit.page.locator(id)), id);
            if (step === 2) await visit.sees("#half-frame", "SWAPPED");
            await visit.button("Go on").click();
        }
        await visit.sees("#caption-progress", "6 of 6: the end");
        await visit.button("Next lesson").click();
        await visit.sees("#caption-title", "The second check");

        await visit.page.keyboard.press("ArrowLeft");
        await visit.sees("#caption-progress", "you have taken over");
        await visit.button("Close").click();
        await visit.page.locator("#lab-intro").waitFor();
    });

    browserTest(`a ghost is dragged, turned, refused and removed, on a ${size}`, device, async (visit) => {
        await openSandbox(visit, "place blinky 21,26 left");
        await carry(visit, byTouch, [21, 26], [15, 20], [6, 14]);
        await hasValue(visit, "Tile of Blinky", "6,14");
        await visit.isTold("place blinky 6,14 left");
        await carry(visit, byTouch, [6, 14]);
        await visit.button("Turn or move Blinky, facing right").waitFor();
        await carry(visit, byTouch, [6, 14], [13, 17]);
        await visit.isTold("The nearest open tile is");
        await carry(visit, byTouch, [6, 14], [6, 35]);
        await hasValue(visit, "What Blinky does", "Removed");

        await visit.button("Play on").click();
        await visit.refreshes(5);
        await visit.tab("Play");
        assert.deepEqual((await visit.presses()).slice(2), [
            "place blinky 21,26 left",
            "place blinky 6,14 left",
            "place blinky 6,14 right",
            "remove blinky",
        ]);
    });

    browserTest(`half-frames are the desktop debugger's, both ways, on a ${size}`, device, async (visit) => {
        const lines = ["place blinky 17,26 left", "place pacman 15,26 right"];
        await openSandbox(visit, ...lines);
        const frame = await visit.pausedFrame();
        await visit.button("One frame").click();
        await visit.sees("#status", `frame ${frame + 1}`);
        await visit.tab("Play");
        const recording = await visit.shared("a recording");
        const commands = writeScratch("halves.txt", "half\n".repeat(4));
        const halves = waka(
            "debug",
            "--input",
            recording,
            "--frame",
            String(frame),
            "--script",
            commands,
        ).match(/^frame \d+, half-frame[^]*?(?=\n=>)/gm);
        assert.equal(halves?.length, 4);

        await visit.tab("Ghost lab");
        await visit.card("half-frames");
        for (const [button, index] of [
            ["on", 1],
            ["on", 2],
            ["on", 3],
            ["back", 2],
            ["back", 1],
            ["back", 0],
        ] as const) {
            const before = await picture(visit);
            const wanted: string = halves[index] ?? "";
            await visit.button(`Half a frame ${button}`).click();
            assert.equal(await visit.sees("#half-frame", wanted.split(":")[0] ?? ""), `${wanted}\n`);
            await pictureChanges(visit, before);
        }
    });

    browserTest(`a map moves, and has the desktop's answer, on a ${size}`, device, async (visit) => {
        await openSandbox(visit, "place pacman 15,23 up");
        await visit.card("maps");
        await visit.page.getByLabel("Ghost to map").selectOption("Pinky");
        await visit.button(/^Where it ends up in chase/).click();
        assert.equal(
            await visit.sees("#caption-text", "starts"),
            mapSummary("map", "--ghost", "pinky", "--pacman", "15,23,up"),
        );
        assert(await isInSight(visit.page.locator("#screen")));
        await visit.refreshes(3);
        await pictureChanges(visit, await picture(visit));
        await visit.page.keyboard.press("Escape");
        await visit.page.locator("#caption").waitFor({ state: "hidden" });
    });

    browserTest(`links to an arrangement and to a lesson open them, on a ${size}`, device, async (visit) => {
        const lines = ["phase chase", "place pacman 15,23 up", "still pacman", "place blinky 6,14 down"];
        await openSandbox(visit, ...lines, "remove inky");
        assert.equal(visit.page.url(), visit.server.address);
        await visit.button("Copy a link to this arrangement").click();
        const arrangement = await visit.page.getByLabel("The arrangement's link").inputValue();
        assert.equal(
            new URL(arrangement).hash,
            sandboxLink(...lines, "remove inky").replace(
                "&lines",
                "&set=builtin&program=7db61a6c&level=1&lines",
            ),
        );
        await visit.button("Take a lesson").click();
        await visit.button("Copy a link to this lesson").click();
        const lesson = await visit.page.getByLabel("The lesson's link").inputValue();

        await visit.page.goto("about:blank");
        await visit.open(lesson);
        await visit.sees("#caption-title", lessonText("choice")[0] ?? "");
        await visit.open(arrangement);
        await hasValue(visit, "Tile of Blinky", "6,14");
        await hasValue(visit, "What Pac-Man does", "Still");
        await hasValue(visit, "What Inky does", "Removed");
        assert.equal(await visit.page.locator("#phase").inputValue(), "Chase");
        assert(await visit.page.locator("#caption").isHidden());
    });
}

browserTest("the page lists the desktop's lessons, and each one opens", DESKTOP, async (visit) => {
    const titles = waka("lab", "lessons").match(/(?<=^\S+ +)\S.*/gm) ?? [];
    await visit.open();
    await visit.tab("Ghost lab");
    assert.deepEqual(await visit.page.locator("#lesson-list button").allTextContents(), titles);
    for (const title of titles.filter((each) => each !== "The kill screen")) {
        await visit.button(title).click();
        await visit.sees("#caption-title", title);
    }
});

browserTest("a newcomer gets a maze at once, and arranges it by keyboard", DESKTOP, async (visit) => {
    const { keyboard } = visit.page;
    await visit.open();
    await visit.tab("Ghost lab");
    await visit.button("Set up a game").press("Enter");
    await visit.pausedFrame();
    const tile = visit.page.getByLabel("Tile of Pinky");
    await tile.fill("6,14");
    await keyboard.press("Enter");
    await visit.isTold("place pinky 6,14");
    await keyboard.press("Tab");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await keyboard.press(key);
    // Below (8,14) is a wall, as far as the corridor of row 20.
    await hasValue(visit, "Tile of Pinky", "8,20");
    await keyboard.press("Tab");
    await keyboard.press("ArrowDown");
    await visit.isTold("still pinky");
    await visit.card("words");
    await visit.sees("#lab-summary", /pinky +scatter +\(8,20\).*kept still/);

    await tile.fill("<b>");
    await keyboard.press("Enter");
    await visit.isWarned(/<b>. is not a tile/);
    await hasValue(visit, "Tile of Pinky", "8,20");

    await visit.card("layers");
    await visit.refreshes(20);
    const withPaths = await picture(visit);
    await visit.page.getByRole("checkbox", { name: /^Paths/ }).press("Space");
    await pictureChanges(visit, withPaths);
    await keyboard.press("g");
    await visit.sees("#only :checked", "Blinky");
});

browserTest(
    "with reduced motion a map stands still, and a danger map fills in or is cancelled",
    { ...PHONE, reducedMotion: "reduce" },
    async (visit) => {
        await openSandbox(visit, "place pacman 15,23 up");
        await visit.card("maps");
        await visit.button(/^Where it ends up in scatter/).click();
        await visit.refreshes(3);
        const still = await picture(visit);
        await visit.refreshes(90);
        assert.equal(await picture(visit), still);

        const danger = visit.button(/^Where Pac-Man is in danger/);
        await danger.click();
        await visit.button("Cancel").click();
        await visit.page.locator("#caption").waitFor({ state: "hidden" });
        await visit.page.getByLabel("Ghost to map").selectOption("Clyde");
        await danger.click();
        await visit.sees("#caption-text", /[1-9]\d?%/);
        assert.equal(await visit.sees("#caption-text", "in chase"), mapSummary("danger", "--ghost", "clyde"));
    },
);

browserTest("a lab link for another dump asks for it, and then opens", DESKTOP, async (visit) => {
    const zip = pack(makeHack("hack"), "hack.zip");
    waka("lab", "lesson", "overflow", zip, "--output", "hack.input");
    const heading = (key: string) =>
        new RegExp(`^#: ${key} (.*)`, "m").exec(readFileSync(scratch("hack.input"), "utf8"))?.[1] ?? "";
    await visit.open(
        `${visit.server.address}#v=1&kind=lesson&set=${heading("set")}&program=${heading("program")}&name=overflow`,
    );
    await visit.sees("#verdict", `(program ${heading("program")})`);
    await visit.pick("Add files…", zip);
    await visit.sees("#caption-text", "Down is 0001");
    assert.equal(visit.page.url(), visit.server.address);
});

browserTest(
    "a bad lab link, or a lesson that cannot be shown, gets a plain message",
    DESKTOP,
    async (visit) => {
        const cannot = runWaka("lab", "lesson", "kill-screen", "--output", "none.input");
        const reason = /This program cannot show.*/.exec(cannot.stdout + cannot.stderr)?.[0];
        assert(reason);
        for (const [fragment, message] of [
            ["#v=1&kind=lesson&name=kill-screen", reason],
            ["#v=1&kind=lesson&name=juggling", "a lesson that this waka does not have"],
            ["#v=1&kind=lesson&name=choice&program=xyz", "damaged"],
            [sandboxLink("place <b>sue</b> 1,1 up"), "<b>sue</b>"],
            [sandboxLink("place blinky 5,5 up"), "(5,5) is a wall"],
            [sandboxLink(...Array<string>(21).fill("still inky")), "limit of 20 lines"],
            [`${sandboxLink("still inky")}&level=257`, "no level 257"],
        ] as const) {
            await visit.open(visit.server.address + fragment);
            await visit.isWarned(message);
        }
        await visit.score();
    },
);
