import { element, make } from "../app/dom.ts";
import { withProgress } from "../app/progress.ts";
import { runJob } from "../bridge/jobs.ts";
import { setText, type LabPanel } from "./panel.ts";

/** The list of lessons, and the buttons under the one that is playing. */
export class Lessons {
    /** The name of the one that is playing. */
    current: string | undefined;
    private preparing = new AbortController();

    constructor(private readonly panel: LabPanel) {
        const { app, lists, tabs } = panel;
        const opens = (button: HTMLElement, name: () => string | undefined) => {
            app.onClick(button, () => this.open(name() ?? ""));
            return button;
        };
        const buttons = lists.lessons.map(({ name, label, help }) =>
            opens(make("button", { title: help }, label), () => name),
        );
        element("ol", "lesson-list").append(...buttons.map((button) => make("li", {}, button)));
        opens(element("button", "first-lesson"), () => lists.lessons[0]?.name);
        opens(element("button", "pass-through"), () => "pass-through");
        opens(element("button", "lesson-again"), () => this.current);
        tabs.onChange(() => {
            this.preparing.abort();
        });

        const onward = element("button", "lesson-on");
        let next: string | undefined;
        app.onClick(onward, () => (next === undefined ? app.core.call("goOnWithLesson") : this.open(next)));
        panel.onStatus(({ caption, halfFrame }) => {
            this.current = caption?.lesson ?? undefined;
            const index = lists.lessons.findIndex(({ name }) => name === this.current);
            next = caption?.isOver ? lists.lessons[(index + 1) % lists.lessons.length]?.name : undefined;
            setText(onward, next === undefined ? "Go on" : "Next lesson");
            element("div", "lesson-halves").hidden = this.current === undefined || halfFrame === "";
            buttons.forEach((button, each) => {
                button.ariaCurrent = each === index ? "true" : null;
            });
        });
    }

    /** A worker looks for its scenes, which on some programs takes seconds. */
    async open(name: string): Promise<void> {
        const { core } = this.panel.app;
        this.preparing.abort();
        const { signal: overtaken } = (this.preparing = new AbortController());
        const lesson = await withProgress("Setting the lesson up", ({ signal, report }) =>
            runJob(
                core,
                "lesson",
                { board: core.call("labBoard"), name },
                { signal: AbortSignal.any([signal, overtaken]), report },
            ),
        );
        core.call("openLesson", { lesson });
        element("input", "lesson-link").hidden = true;
        this.panel.revealCaption();
    }
}
