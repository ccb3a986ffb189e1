import type { App } from "../app/app.ts";
import { element, hex, make } from "../app/dom.ts";
import type { Pane } from "./pane.ts";

const WORDS = ["af", "af'", "bc", "bc'", "de", "de'", "hl", "hl'", "ix", "iy", "pc", "sp"];
const BYTES = ["i", "r", "im", "iff1"];
const FLAGS = [
    ["S", "Sign"],
    ["Z", "Zero"],
    ["Y", "A copy of bit 5"],
    ["H", "Half carry"],
    ["X", "A copy of bit 3"],
    ["P", "Parity or overflow"],
    ["N", "Subtraction"],
    ["C", "Carry"],
] as const;

/** Each is edited in place, in hex. */
export function registersPane({ core }: App): Pane {
    const fields = [...WORDS, ...BYTES].map((name) => {
        const digits = WORDS.includes(name) ? 4 : 2;
        const input = make("input", {
            type: "text",
            maxLength: digits,
            spellcheck: false,
            autocomplete: "off",
        });
        const field = { name, digits, input, isEdited: false };
        input.addEventListener("focus", () => {
            input.select();
        });
        input.addEventListener("input", () => {
            field.isEdited = true;
        });
        input.addEventListener("change", () => {
            field.isEdited = false;
            core.call("command", { line: `set ${name} = $${input.value.trim()}` });
        });
        element("div", "registers").append(make("label", {}, make("span", {}, name), input));
        return field;
    });
    const lamps = FLAGS.map(([letter, meaning], index) => {
        const onclick = () => core.call("command", { line: `set f = f ^ $${hex(0x80 >> index, 2)}` });
        return element("div", "flags").appendChild(
            make("button", { title: meaning, ariaLabel: `${letter}: ${meaning}`, onclick }, letter),
        );
    });

    return () => {
        const { registers, flags } = core.call("registers");
        for (const { name, digits, input, isEdited } of fields) {
            const { value = 0, changed = false } = registers[name] ?? {};
            if (!isEdited || input !== document.activeElement) input.value = hex(value, digits);
            input.classList.toggle("changed", changed);
        }
        lamps.forEach((lamp, index) => {
            lamp.ariaPressed = String(flags[index] !== ".");
        });
    };
}
