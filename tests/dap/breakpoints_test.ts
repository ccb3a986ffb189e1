import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { GAME, sessionTest } from "./session.ts";

sessionTest("the client's own check of a breakpoint passes", async (session) => {
    session.build();
    await session.hitBreakpoint(
        { ...GAME, window: false },
        { path: session.source, line: session.line("body") },
    );
});

sessionTest("breakpoints from before the launch are set by it", async (session) => {
    session.build();
    await session.initializeRequest();
    const [early] = await session.breakAt({ line: session.line("move") - 2 });
    assert.equal(early?.verified, false);
    await session.configurationDoneRequest();
    const changed = session.waitForEvent("breakpoint") as Promise<DebugProtocol.BreakpointEvent>;
    const stop = await session.stopAfter(() => session.send("launch", { ...GAME, window: false }));
    const { id, verified, line } = (await changed).body.breakpoint;
    assert.deepEqual([id, verified, line], [early.id, true, session.line("move")]);
    assert.deepEqual([stop.reason, stop.hitBreakpointIds], ["breakpoint", [early.id]]);
});

sessionTest("conditions, counts and log messages are in C", async (session) => {
    await session.open();
    const states = await session.breakAt(
        { line: session.line("grid"), condition: "p->at.x == -10 && level == 9 && [turns] == 1" },
        { line: session.line("base"), logMessage: 'base "{kept}"; {den} {score:x} {{' },
        { line: session.line("call"), condition: "nothing > 1" },
        { line: session.line("hook"), hitCondition: "often" },
        { line: 9999 },
    );
    assert.deepEqual(
        states.map(({ verified }) => verified),
        [true, true, false, false, false],
    );
    assert.match(states[2]?.message ?? "", /`nothing` is not/);
    await session.move("continue");
    assert.equal(await session.value("frame"), "0x1 (1)");
    assert.match(session.printed, /^base "0"; \{x = -3, y = -300\} fffe7960 \{$/m);

    const turnsAt = async (hitCondition: string, stops: number) => {
        await session.breakAt({ line: session.line("count"), hitCondition });
        const turns = [];
        for (await session.move("restart"); turns.length < stops; turns.push(await session.value("turns")))
            await session.move("continue");
        return turns.join();
    };
    assert.equal(await turnsAt("3", 2), "2,3");
    assert.equal(await turnsAt("> 3", 2), "3,4");
    assert.equal(await turnsAt("% 4", 3), "3,7,11");
    assert.equal(await turnsAt("== 2", 1), "1");
    await session.value("break when frame == 9", "repl");
    await session.move("continue");
    assert.equal(await session.value("frame"), "0x9 (9)");
});

sessionTest("functions, instructions, data and events stop it", async (session) => {
    await session.open();
    await session.setFunctionBreakpointsRequest({ breakpoints: [{ name: "triangle", condition: "n == 1" }] });
    assert.equal((await session.move("continue")).reason, "function breakpoint");
    assert.equal(await session.place(), session.line("triangle"));
    await session.setFunctionBreakpointsRequest({ breakpoints: [] });

    await session.send("setInstructionBreakpoints", {
        breakpoints: [{ instructionReference: "0x30", offset: 8 }],
    });
    assert.equal((await session.move("continue")).reason, "instruction breakpoint");
    const [handler, interrupted] = await session.frames();
    assert.deepEqual([handler?.source?.name, handler?.line], ["start.s", 11]);
    assert.equal(interrupted?.name, "main (interrupted)");
    await session.send("setInstructionBreakpoints", { breakpoints: [] });

    const variablesReference = await session.reference("Globals", "players", "[1]", "at");
    const { dataId } = (await session.dataBreakpointInfoRequest({ variablesReference, name: "y" })).body;
    await session.setDataBreakpointsRequest({ breakpoints: [{ dataId: dataId ?? "", accessType: "read" }] });
    assert.equal((await session.move("continue")).reason, "data breakpoint");
    assert.equal(await session.place(), session.line("move"));
    await session.setDataBreakpointsRequest({ breakpoints: [{ dataId: dataId ?? "" }] });
    await session.move("reverseContinue");
    assert.equal(await session.value("players[1].at.y"), "14");
    await session.setDataBreakpointsRequest({ breakpoints: [] });

    const filterOptions = [{ filterId: "scanline", condition: "100" }];
    await session.setExceptionBreakpointsRequest({ filters: ["rom-write"], filterOptions });
    assert.equal((await session.move("continue")).reason, "exception");
    assert.equal((await session.values("Board")).scanline, "100");
    assert.equal((await session.exceptionInfoRequest({ threadId: 1 })).body.exceptionId, "scanline");
});

sessionTest("a restart takes up a new build, and a bad one changes nothing", async (session) => {
    await session.open();
    const line = session.line("hook");
    await session.breakAt({ line });
    await session.move("continue");
    writeFileSync(
        session.source,
        readFileSync(session.source, "utf8").replace("= 9;", "= 4;").replace("+= by;", "+= by * 7 + 1;"),
    );
    session.build();
    assert.equal((await session.move("restart")).reason, "entry");
    await session.move("continue");
    assert.deepEqual([await session.place(), await session.value("level")], [line, "4"]);

    writeFileSync(join(session.folder, "rom.cdb"), "");
    await assert.rejects(session.send("restart"), /holds no symbols/);
    assert.equal(await session.place(), line);

    await session.move("restart", { arguments: { roms: "builtin", window: false, stopOnEntry: true } });
    assert.equal((await session.frames())[0]?.name, "reset");
});
