import assert from "node:assert/strict";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { sessionTest } from "./session.ts";

for (const flags of ["", "--no-peep --nogcse --nolospre"]) {
    sessionTest(`steps go by line in both directions, with flags "${flags}"`, async (session) => {
        await session.open(flags);
        await session.runTo("hook");
        const arrives = async (command: string, mark: string) => {
            assert.equal((await session.move(command)).reason, "step");
            assert.equal(await session.place(), session.line(mark), command);
        };
        await arrives("stepIn", "count");
        await arrives("stepOut", "hook");
        await arrives("next", "multiply");
        await arrives("next", "end of move");
        await arrives("stepBack", "multiply");
        await arrives("stepBack", "hook");
        const pc = await session.value("pc");
        await session.move("stepIn", { granularity: "instruction" });
        assert.notEqual(await session.value("pc"), pc);
        await session.move("stepBack", { granularity: "instruction" });
        assert.equal(await session.value("pc"), pc);
    });

    sessionTest(`variables are shown and set, with flags "${flags}"`, async (session) => {
        await session.open(flags);
        await session.runTo("body");
        const locals = await session.within(await session.reference("Locals"));
        assert.deepEqual([locals.dx?.value, locals.dx?.type, locals.before?.value], ["-2", "int8_t", "7"]);
        assert.deepEqual(await session.values("Locals", "p", "home"), { x: "-3", y: "-300" });
        const member = (await session.within(await session.reference("Locals", "p", "home"))).y;
        assert.equal(member?.evaluateName, "p->home->y");
        assert.equal(await session.value("score", "hover"), "-100000");
        assert.equal(await session.value("[score]"), "0x60 (96)");
        await assert.rejects(session.value("kept", "hover"), /in scope/);

        const set = async (name: string, value: string, ...path: [string, ...string[]]) =>
            (
                await session.setVariableRequest({
                    variablesReference: await session.reference(...path),
                    name,
                    value,
                })
            ).body.value;
        assert.equal(await set("dir", "steps + 1", "Locals", "p"), "4");
        assert.equal(await set("paused", "false", "Globals"), "false");
        assert.equal(await set("hl'", "0x1234", "Registers"), "0x1234");
        await assert.rejects(set("dir", "256", "Locals", "p"), /does not fit/);
        await assert.rejects(set("watchdog", "1", "Board"), /cannot be changed/);
        await session.send("setExpression", { expression: "before", value: "-5" });

        await session.breakAt({ line: session.line("test"), condition: "kept == 0" });
        await session.move("continue");
        assert.equal(await session.value("leader->at.y"), "-20");
        const frames = await session.frames();
        assert.deepEqual(
            frames.map(({ name }) => name),
            ["triangle", "triangle", "triangle", "triangle", "main"],
        );
        assert.equal(frames[4]?.line, session.line("second call"));
        assert.equal(await session.value("kept", "watch", frames[2]?.id), "2");
    });
}

sessionTest("memory and code are read and written", async (session) => {
    await session.open();
    const read = async (memoryReference: string, count: number) =>
        (await session.send("readMemory", { memoryReference, count }))
            .body as DebugProtocol.ReadMemoryResponse["body"];
    assert.equal((await read("0", 4))?.data, Buffer.from([0x31, 0xc0, 0x4f, 0x3e]).toString("base64"));
    assert.equal((await read("0xfffe", 10))?.unreadableBytes, 8);
    await session.send("writeMemory", {
        memoryReference: "0",
        offset: 4,
        data: Buffer.from([0xfb]).toString("base64"),
    });
    const { body } = await session.disassembleRequest({
        memoryReference: "0x3",
        instructionOffset: -3,
        instructionCount: 4,
    });
    assert.deepEqual(
        body?.instructions.map(({ instruction, line }) => [instruction, line]),
        [
            ["", undefined],
            ["", undefined],
            ["ld sp,$4fc0", 3],
            ["ld a,$fb", 4],
        ],
    );
});

sessionTest("the console takes commands and expressions, and completes them", async (session) => {
    await session.open();
    await session.runTo("test");
    assert.equal(await session.value("n", "repl"), "3");
    assert.match(await session.value("backtrace", "repl"), /#1 .*_main/);
    await assert.rejects(session.value("break", "repl"), /an address is missing/);
    await session.stopAfter(() => session.value("frame 3", "repl"));
    assert.equal(await session.value("turns", "repl"), "3");
    await session.stopAfter(() => session.value("profile", "repl"));
    assert.match(session.printed, /_triangle/);

    const completed = async (text: string) =>
        (await session.completionsRequest({ text, column: text.length + 1 })).body.targets.map(
            ({ label }) => label,
        );
    assert.deepEqual(await completed("backl"), ["backline"]);
    assert.deepEqual(await completed("leader->h"), ["home"]);
    assert.deepEqual(await completed("catch rom"), ["rom-write"]);
    await Promise.all([session.waitForEvent("terminated"), session.value("quit", "repl")]);
});

sessionTest("the built-in game shows its ghosts", async (session) => {
    await session.open("", {
        roms: "builtin",
        input: `${process.cwd()}/tests/builtin/start.input`,
        timing: "mame",
    });
    assert.deepEqual(await session.values("Ghosts"), { maze: "none in play" });
    await session.value("break when game.in_play && [lives] == 3", "repl");
    await session.move("continue");
    assert.equal((await session.values("Ghosts")).level, "1");
    assert.equal((await session.values("Ghosts", "blinky")).mode, "scatter");
    assert.equal((await session.values("Globals")).lives, "3");
    assert.match(await session.value("lives", "hover"), /0x4e14, which holds 0x3/);
});
