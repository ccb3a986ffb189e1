import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { spawnSync } from "node:child_process";
import { GAME, sessionTest, WAKA } from "./session.ts";

const framed = (body: string) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;

test("each malformed message gets an error, and the next an answer", () => {
    const threads = framed('{"seq":7,"type":"request","command":"threads"}');
    for (const [input, said] of [
        [framed("{not json"), /not JSON/],
        [framed("[1]"), /not an object/],
        [framed("[".repeat(100_000)), /nested too deep/],
        [framed('{"seq":1,"type":"request"}'), /`command` is missing/],
        [framed('{"seq":1,"type":"request","command":"dance"}'), /no such request/],
        [framed('{"seq":1,"type":"request","command":"launch","arguments":3}'), /should be an object/],
        [framed('{"seq":1,"type":"request","command":"next"}'), /no program is running/],
        ["Content-Type: text\r\n\r\n{}", /no Content-Length/],
        ["Content-Length: 999999999999\r\n\r\n{}", /over 4 MiB/],
        ['Content-Length: 3\r\n\r\n{"seq":1}', /not JSON/],
    ] as const) {
        const { status, stdout } = spawnSync(WAKA, ["dap"], { input: input + threads, encoding: "utf8" });
        const [, refusal, answer] = stdout.split(/Content-Length: \d+\r\n\r\n/);
        assert.equal(status, 0);
        assert.match(refusal ?? "", /"success":false/);
        assert.match(refusal ?? "", said);
        assert.match(answer ?? "", /"request_seq":7.*"success":true/);
    }
});

sessionTest("a bad launch or request is refused, and the debugging goes on", async (session) => {
    await assert.rejects(session.send("launch", { roms: "./gone", window: false }), /gone/);
    await assert.rejects(session.send("launch", { symbols: ["gone.cdb"] }), /gone.cdb/);
    await assert.rejects(session.send("launch", { timing: "quick" }), /timing/);
    await assert.rejects(session.send("launch", { input: "-" }), /stdin/);
    await session.open();
    await session.runTo("body");
    for (const [command, given] of [
        ["launch", GAME],
        ["setBreakpoints", { source: { path: session.source }, breakpoints: [{ line: "ten" }] }],
        ["variables", { variablesReference: 123456 }],
        ["scopes", { frameId: 99 }],
        ["evaluate", { expression: 1 }],
        ["readMemory", { memoryReference: "here", count: 1 }],
        ["writeMemory", { memoryReference: "0x4c00", data: "!" }],
        ["disassemble", { memoryReference: "0", instructionCount: 1e12 }],
    ] as const)
        await assert.rejects(session.send(command, given), Error, command);
    assert.equal(await session.place(), session.line("body"));
});

for (const [where, environment] of [
    ["in its window", { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" }],
    ["with no display", {}],
] as const) {
    sessionTest(
        `it runs ${where}, answers meanwhile, pauses and restarts`,
        async (session) => {
            session.build();
            await session.initializeRequest();
            await session.send("launch", GAME);
            await session.configurationDoneRequest();
            while ((await session.value("frame > 3")) !== "0x1 (1)");
            assert.equal((await session.move("pause")).reason, "pause");
            const cycle = await session.value("cycle");
            await session.frames();
            assert.equal(await session.value("cycle"), cycle);
            assert.equal(session.printed.includes("without its window"), where === "with no display");

            await session.breakAt({ line: session.line("count") });
            await session.move("restart");
            assert.equal(await session.value("turns"), "0");
            await Promise.all([once(session, "terminated"), session.terminateRequest()]);
        },
        environment,
    );
}
