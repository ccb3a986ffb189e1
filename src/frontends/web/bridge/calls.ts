/** The types of all that core/*_calls.cpp answers. */
import type { LabCalls } from "./lab_calls.ts";
import type { PracticeCalls, Readout } from "./practice_calls.ts";

/** The names of src/cabinet/controls/bindings.hpp that the page uses. */
export type Action =
    | "up"
    | "down"
    | "left"
    | "right"
    | "coin1"
    | "start1"
    | "start2"
    | `button${1 | 2 | 3 | 4 | 5 | 6}`
    | "rack_test"
    | "service"
    | "reset"
    | "pause"
    | "frame_advance"
    | "rewind"
    | "fast_forward"
    | "restart_level"
    | "undo_load"
    | "save_state"
    | "save_recording"
    | "screenshot"
    | "ghosts"
    | "half_frame"
    | "half_frame_back"
    | "debugger"
    | "full_screen"
    | "mute";

/** RGBA bytes in WebAssembly's memory, which last until the next call. */
export interface Pixels {
    address: number;
    width: number;
    height: number;
}

export interface Notice {
    text: string;
    isProblem: boolean;
}

/** The board's samples for the frames that have just run. */
export interface Sound {
    address: number;
    count: number;
    spliced: boolean;
    gain: number;
}

export interface Status {
    frame: number;
    /** Such as "Paused at frame 600", or empty. */
    line: string;
    paused: boolean;
    rewinding: boolean;
    overlay: boolean;
    rackTest: boolean;
    service: boolean;
    muted: boolean;
    betweenGames: boolean;
    replaying: boolean;
    debugging: boolean;
    canGoOn: boolean;
    canUndoLoad: boolean;
    speed: number;
    volume: number;
    scanlines: number;
    glow: number;
    loudspeaker: boolean;
    showStick: boolean;
    showTimes: boolean;
    practising: boolean;
    readout: Readout;
    highScore: number;
    dsw: number;
    /** The degrees by which this game's monitor is turned from Pac-Man's. */
    turn: number;
    /** How many the first player has. */
    actionButtons: number;
    /** From 0 to 1, while the game is being brought to a frame. */
    progress: number | null;
    pictureRevision: number;
    gameRevision: number;
    notices: Notice[];
    sound: Sound;
}

export interface Slot {
    number: number;
    description: string;
    detail: string;
    current: boolean;
    picture: Pixels | null;
}
export interface Switch {
    label: string;
    choices: { label: string; dsw: number; isDefault: boolean }[];
}
export interface Game {
    id: string;
    name: string;
    title: string;
}
export interface Opening {
    opened: boolean;
    /** The set, if the user has yet to add it. */
    needs: string | null;
}
export interface Clip {
    roms: string;
    set: string;
    input: string;
    state: string;
    end: number;
    seconds: number;
    overlay: boolean;
}
export interface Verdict {
    verdict: string;
    ids: string[];
    problem: string | null;
}

export interface SourceRow {
    number: number;
    text: string;
    hasCode: boolean;
    isNext: boolean;
    breaks: boolean;
}

export interface DebuggerStatus {
    hasLines: boolean;
    revision: number;
    said: number;
    busy: boolean;
    playing: boolean;
    reason: string;
    delay: string;
    pc: number;
    frame: number;
    cycle: number;
    firstFrame: number;
    lastFrame: number;
}

export type CodeRow =
    | { kind: "label" | "source" | "comment"; address: number; text: string }
    | { kind: "instruction"; address: number; text: string; bytes: string; breaks: boolean };
export interface Value {
    value: number;
    changed: boolean;
}
export interface TranscriptLine {
    kind: "command" | "answer" | "error";
    text: string;
}

export interface Candidate {
    address: number;
    name: string;
    now: number;
    before: number;
    frozen: boolean;
}

export interface Art {
    size: number;
    count: number;
    /** A digit for each pixel: one picture after another, each by rows. */
    pens: string;
    colours: [number, number, number][];
}

export interface Cheat {
    name: string;
    options: string[];
    unsupported: string;
    /** -1 while it is off. */
    chosen: number;
}

export type Call<Arguments = undefined, Answer = null> = [Arguments, Answer];

export interface Calls extends LabCalls, PracticeCalls {
    // play_calls.cpp
    refresh: Call<{ now: number }, Status>;
    draw: Call<{ scale: number }, { picture: Pixels; glow: Pixels | null; hasScanlines: boolean }>;
    /** One row to multiply the picture by, with `pitch` pixels for each of its columns. */
    scanlines: Call<{ pitch: number }, Pixels>;
    fit: Call<{ width: number; height: number }, { width: number; height: number; prescale: number }>;
    /** Gives the action that the control is bound to. */
    press: Call<{ control: string; down: boolean; repeat?: boolean }, string | null>;
    slots: Call<undefined, Slot[]>;
    switches: Call<undefined, { switches: Switch[]; defaultDsw: number }>;
    hide: Call;
    goOn: Call;
    cancel: Call;
    perform: Call<{ action: Action }>;
    hold: Call<{ action: Action; down: boolean }>;
    moveStick: Call<{ player: number; x: number; y: number }>;
    releaseAll: Call;
    startGame: Call;
    setSpeed: Call<{ percent: number }>;
    setVolume: Call<{ percent: number }>;
    setScanlines: Call<{ percent: number }>;
    setGlow: Call<{ percent: number }>;
    setLoudspeaker: Call<{ on: boolean }>;
    setSwitches: Call<{ dsw: number }>;
    saveSlot: Call<{ slot: number }>;
    loadSlot: Call<{ slot: number }>;
    resetHighScore: Call;
    saveSettings: Call;
    notify: Call<Notice>;

    // file_calls.cpp
    games: Call<undefined, { all: Game[]; current: Game }>;
    portrait: Call<{ id: string }, Pixels | null>;
    loadGame: Call<{ id: string }, boolean>;
    removeGame: Call<{ id: string }>;
    /** A state or a recording. */
    openFile: Call<{ path: string; from?: number }, Opening>;
    /** With no `program`, the name decides. With neither, it is the game in play. */
    chooseGame: Call<{ set: string; program: number | null }, Opening>;
    program: Call<undefined, { set: string; program: number }>;
    writeState: Call<{ path: string }>;
    recordingForLink: Call<{ seconds: number }, { text: string; from: number }>;
    writeClip: Call<{ folder: string; seconds: number }, Clip>;

    // debugger_calls.cpp
    setDebugging: Call<{ on: boolean }>;
    debuggerStatus: Call<undefined, DebuggerStatus>;
    code: Call<{ count: number; scroll: number }, CodeRow[]>;
    registers: Call<undefined, { registers: Record<string, Value>; flags: string }>;
    memory: Call<{ address: number; count: number }, (Value & { name: string })[]>;
    backtrace: Call<undefined, { address: number; name: string; interrupted: boolean }[]>;
    breakpoints: Call<undefined, { number: number; text: string; enabled: boolean; hits: number }[]>;
    transcript: Call<{ since: number }, { lines: TranscriptLine[]; said: number; most: number }>;
    complete: Call<{ line: string }, { before: string; words: string[] }>;
    addressOf: Call<{ text: string }, number | null>;
    repeats: Call<{ line: string }, boolean>;
    command: Call<{ line: string }>;
    interrupt: Call;
    setFast: Call<{ on: boolean }>;
    seek: Call<{ frame: number }>;
    showCode: Call<{ address: number }>;
    toggleBreakpoint: Call<{ address: number }>;

    // source_calls.cpp
    /** `toggle` is a line whose breakpoint changes, or 0; `open` another file, or nothing. */
    source: Call<
        { count: number; scroll: number; toggle: number; open: string },
        { file: string; files: string[]; remark: string; rows: SourceRow[] }
    >;
    locals: Call<undefined, { name: string; value: string; type: string }[]>;
    chooseCall: Call<{ depth: number }>;

    // workshop_calls.cpp
    watches: Call<undefined, { text: string; value: string }[]>;
    candidates: Call<{ most: number }, { count: number | null; rows: Candidate[] }>;
    art: Call<{ kind: string }, Art>;
    cheats: Call<undefined, Cheat[]>;
    setCheat: Call<{ cheat: number; option: number }>;
    /** A patch or a file of cheats, for the game in play. */
    openHack: Call<{ path: string }, boolean>;

    // job_calls.cpp
    addDump: Call<{ path: string; set: string }, Verdict>;
    run: Call<{ input?: string; timing: "board" | "mame"; frames: number; trace: boolean }, string>;
    writeGif: Call<Clip & { output: string }>;
}
