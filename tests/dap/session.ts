/** Microsoft's test client on `waka dap`, and programs built by SDCC for it to debug. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { test } from "node:test";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import type { DebugProtocol } from "@vscode/debugprotocol";

export const WAKA = resolve(process.env.WAKA_PROGRAM ?? "build/release/waka");
const PATIENCE = 120_000;

export class Session extends DebugClient {
    readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "waka é ")));
    readonly source = join(this.folder, "game.c");
    readonly program;
    printed = "";

    constructor(environment: Record<string, string>) {
        super("", "", "waka");
        this.defaultTimeout = PATIENCE;
        const env = { PATH: process.env.PATH, HOME: this.folder, ...environment };
        this.program = spawn(WAKA, ["dap"], { cwd: this.folder, env, stdio: ["pipe", "pipe", "ignore"] });
        this.connect(this.program.stdout, this.program.stdin);
        this.on("output", ({ body }: DebugProtocol.OutputEvent) => (this.printed += body.output));
        for (const path of ["game/game.c", "start.s"])
            copyFileSync(`tests/source/${path}`, join(this.folder, basename(path)));
    }

    build(flags = ""): void {
        const script = `sdasz80 -g -y -o start.s; sdcc -mz80 --debug ${flags} -c game.c
            sdcc -mz80 --debug --no-std-crt0 --code-loc 0x80 --data-loc 0x4c00 -o rom.ihx start.rel game.rel`;
        execFileSync("sh", ["-ec", script], { cwd: this.folder });
    }

    /** The number of the line that a comment names. */
    line(mark: string): number {
        const lines = readFileSync(this.source, "utf8").split("\n");
        return lines.findIndex((line) => line.endsWith(`// ${mark}`)) + 1;
    }

    /** Gives the stop that a request leads to, or the next one. */
    async stopAfter(request: () => Promise<unknown>): Promise<DebugProtocol.StoppedEvent["body"]> {
        const [stopped] = await Promise.all([this.waitForEvent("stopped"), request()]);
        return (stopped as DebugProtocol.StoppedEvent).body;
    }

    move(command: string, more = {}): Promise<DebugProtocol.StoppedEvent["body"]> {
        return this.stopAfter(() => this.send(command, { threadId: 1, ...more }));
    }

    /** Builds the game, and stops at power-on. */
    async open(flags = "", configuration: object = GAME): Promise<void> {
        if (configuration === GAME) this.build(flags);
        await this.initializeRequest();
        await this.send("launch", { stopOnEntry: true, window: false, ...configuration });
        await this.stopAfter(() => this.configurationDoneRequest());
    }

    async breakAt(...breakpoints: DebugProtocol.SourceBreakpoint[]): Promise<DebugProtocol.Breakpoint[]> {
        return (await this.setBreakpointsRequest({ source: { path: this.source }, breakpoints })).body
            .breakpoints;
    }

    async runTo(mark: string): Promise<void> {
        await this.breakAt({ line: this.line(mark) });
        await this.move("continue");
        await this.breakAt();
    }

    async frames(): Promise<DebugProtocol.StackFrame[]> {
        return (await this.stackTraceRequest({ threadId: 1 })).body.stackFrames;
    }

    async place(): Promise<number | undefined> {
        return (await this.frames())[0]?.line;
    }

    async value(expression: string, context = "watch", frameId?: number): Promise<string> {
        return (await this.evaluateRequest({ expression, context, frameId })).body.result;
    }

    /** The reference of a scope, or of a variable down a path of names within it. */
    async reference(scope: string, ...path: string[]): Promise<number> {
        const { scopes } = (await this.scopesRequest({ frameId: (await this.frames())[0]?.id ?? 0 })).body;
        let reference = scopes.find(({ name }) => name === scope)?.variablesReference ?? 0;
        for (const name of path) reference = (await this.within(reference))[name]?.variablesReference ?? 0;
        return reference;
    }

    async within(variablesReference: number): Promise<Record<string, DebugProtocol.Variable | undefined>> {
        const { variables } = (await this.variablesRequest({ variablesReference })).body;
        return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
    }

    async values(scope: string, ...path: string[]): Promise<Record<string, string | undefined>> {
        const variables = await this.within(await this.reference(scope, ...path));
        return Object.fromEntries(Object.entries(variables).map(([name, each]) => [name, each?.value]));
    }
}

export const GAME = { roms: "rom.ihx", set: "builtin", symbols: ["rom.cdb"] };

/** After `body` it says goodbye, and the program must end well. */
export function sessionTest(name: string, body: (session: Session) => Promise<void>, environment = {}): void {
    const skip = spawnSync("sdcc", ["--version"]).status !== 0 && "needs sdcc";
    test(name, { skip, timeout: PATIENCE }, async () => {
        const session = new Session(environment);
        const ended = once(session.program, "exit");
        try {
            await body(session);
            await session.disconnectRequest();
            const [status] = (await ended) as [number];
            if (status !== 0) throw new Error(`waka dap ended with ${status}`);
        } finally {
            session.program.kill("SIGKILL");
            rmSync(session.folder, { recursive: true, maxRetries: 5 });
        }
    });
}
