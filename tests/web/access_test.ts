import assert from "node:assert/strict";
import { BOTH_SIZES, browserTest, DESKTOP, type Visit } from "./visit.ts";

const PLAY_CARDS = ["games", "practice", "recordings", "states", "share", "dips", "monitor"];

const openLabCards = (visit: Visit) =>
    visit.page.locator("#lab-panel details").evaluateAll((cards: HTMLDetailsElement[]) => {
        for (const card of cards) card.open = true;
    });

for (const [size, device] of BOTH_SIZES) {
    browserTest(
        `every control has a name, and nothing is wider than the page, on a ${size}`,
        device,
        async (visit) => {
            await visit.open();
            for (const card of PLAY_CARDS) await visit.card(card);
            await openLabCards(visit);
            for (const tab of await visit.page.getByRole("tab").all()) {
                await tab.click();
                await visit.refreshes(3);
                const outline = await visit.page.locator("body").ariaSnapshot();
                assert.deepEqual(
                    outline.match(/- (button|textbox|slider|combobox|checkbox|img|link)(:.*| \[.*)?$/gm),
                    null,
                );
                assert.equal(
                    await visit.page.evaluate(() => document.documentElement.scrollWidth),
                    device.viewport?.width,
                );
            }
        },
    );
}

browserTest("Tab reaches every control of every panel, and shows where it is", DESKTOP, async (visit) => {
    const { keyboard } = visit.page;
    await visit.open();
    await visit.score();
    await visit.pause();
    for (const card of PLAY_CARDS) await visit.card(card);
    await openLabCards(visit);
    for (const tab of await visit.page.getByRole("tab").all()) {
        await visit.page.getByRole("tab", { selected: true }).focus();
        if ((await tab.getAttribute("aria-selected")) !== "true") await keyboard.press("ArrowRight");
        assert.equal(await tab.getAttribute("aria-selected"), "true");
        await visit.refreshes(3);
        const controls = visit.page.locator(
            ":is(button, input, select, summary, a):visible:not(:disabled, [tabindex='-1'])",
        );
        await controls.evaluateAll((all) => {
            for (const control of all) control.dataset.unseen = "";
        });
        for (let left = (await controls.count()) + 8; left > 0; left--) {
            await keyboard.press("Tab");
            await visit.page.evaluate(() => {
                const focused = document.activeElement;
                if (focused instanceof HTMLElement && getComputedStyle(focused).outlineStyle !== "none")
                    delete focused.dataset.unseen;
            });
        }
        assert.deepEqual(
            await visit.page
                .locator("[data-unseen]")
                .evaluateAll((all) => all.map((each) => each.id + each.textContent)),
            [],
        );
    }
});

browserTest("Chromium finds nothing against installing the site", DESKTOP, async (visit) => {
    await visit.open();
    await visit.page.locator("#offline").waitFor();
    const devTools = await visit.page.context().newCDPSession(visit.page);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    // Each test has a profile of its own, which to Chromium is a private window.
    assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
    );
    assert.deepEqual((await devTools.send("Page.getAppManifest")).errors, []);
});
