import type { App } from "../app/app.ts";
import { element, make } from "../app/dom.ts";

const MOST_HISTORY = 1000;
const MOST_CHOICES_SHOWN = 40;

function sharedStart([first = "", ...others]: string[]): string {
    let length = 0;
    while (length < first.length && others.every((word) => word[length] === first[length])) length++;
    return first.slice(0, length);
}

/** The debugger's prompt and its transcript. */
export class Prompt {
    private readonly input = element("input", "command");
    private readonly transcript = element("div", "transcript");
    private readonly choices = element("p", "choices");
    private readonly history: string[] = [];
    private place = 0;
    private said = 0;

    constructor(private readonly app: App) {
        element("form", "command-form").addEventListener("submit", (event) => {
            event.preventDefault();
            this.submit();
        });
        this.input.addEventListener("keydown", (event) => {
            if (this.handle(event)) event.preventDefault();
        });
    }

    /** `afresh` is for when the debugger has just opened, which may be on another game. */
    show(afresh: boolean): void {
        if (afresh) this.transcript.replaceChildren();
        const { lines, said, most } = this.app.core.call("transcript", { since: afresh ? 0 : this.said });
        this.said = said;
        if (lines.length === 0) return;
        this.transcript.append(...lines.map(({ kind, text }) => make("div", { className: kind }, text)));
        while (this.transcript.childElementCount > most) this.transcript.firstElementChild?.remove();
        this.transcript.scrollTop = this.transcript.scrollHeight;
    }

    private submit(): void {
        const typed = this.input.value.trim(),
            last = this.history.at(-1) ?? "";
        const line = typed || (this.app.core.call("repeats", { line: last }) ? last : "");
        if (typed && typed !== last) this.history.push(typed);
        if (this.history.length > MOST_HISTORY) this.history.shift();
        this.place = this.history.length;
        this.input.value = this.choices.textContent = "";
        this.app.core.call("command", { line });
    }

    /** False leaves the key to the browser. */
    private handle({ key, shiftKey }: KeyboardEvent): boolean {
        if (key === "Tab") return !shiftKey && this.input.value !== "" && this.complete();
        if (key === "Escape") this.app.core.call("interrupt");
        if (key !== "ArrowUp" && key !== "ArrowDown") return false;
        this.place = Math.min(Math.max(this.place + (key === "ArrowUp" ? -1 : 1), 0), this.history.length);
        this.input.value = this.history[this.place] ?? "";
        return true;
    }

    /** False if it has nothing to add, so that Tab moves on and never traps the focus. */
    private complete(): boolean {
        const { before, words } = this.app.core.call("complete", { line: this.input.value });
        const longer =
            words.length === 0 ? "" : before + sharedStart(words) + (words.length === 1 ? " " : "");
        const choices = words.length > 1 ? words.slice(0, MOST_CHOICES_SHOWN).join("  ") : "";
        const isNews = longer.length > this.input.value.length || choices !== this.choices.textContent;
        if (longer.length > this.input.value.length) this.input.value = longer;
        this.choices.textContent = choices;
        return isNews;
    }
}
