/** The types of all that core/lab_calls.cpp and core/lab_jobs.cpp answer. A number is an index in its list. */
import type { Call } from "./calls.ts";

export interface Choice {
    label: string;
    help: string;
}

export interface LabLists {
    lessons: (Choice & { name: string })[];
    layers: Choice[];
    maps: Choice[];
    actors: { name: string; title: string; presences: string[] }[];
    ghosts: string[];
    phases: string[];
}

export type Way = "up" | "down" | "left" | "right";

export interface Caption {
    title: string;
    introduction: string;
    text: string;
    progress: string;
    /** Its name, or null for a map. */
    lesson: string | null;
    isOver: boolean;
}

export interface LabStatus {
    inPlay: boolean;
    phase: number | null;
    actors: { tile: [number, number] | null; way: Way; presence: number }[];
    layers: boolean[];
    only: number | null;
    caption: Caption | null;
    /** The one that is magnified, in words, or empty. */
    halfFrame: string;
}

export interface Scene {
    level: number;
    lines: string[];
}

/** These two only pass between instances of the C++. */
export type Board = Record<string, unknown>;
export type MadeLesson = Record<string, unknown>;

export interface MapQuestion {
    kind: number;
    ghost: number;
    /** Where the state is kept for a worker. */
    state: string;
}

interface Point {
    x: number;
    y: number;
}

export interface LabCalls {
    labLists: Call<undefined, LabLists>;
    labStatus: Call<undefined, LabStatus>;
    labWords: Call<{ ghost: number }, { summary: string; why: string }>;
    labBoard: Call<undefined, Board>;
    setOverlay: Call<{ on: boolean }>;
    showLayer: Call<{ layer: number; on: boolean }>;
    showOnly: Call<{ ghost: number | null }>;

    isOverActor: Call<Point, boolean>;
    /** True if a drag has begun. */
    grab: Call<Point & { togglesStill: boolean }, boolean>;
    drag: Call<Point>;
    drop: Call;
    cancelDrag: Call;
    place: Call<{ actor: number; tile: string }>;
    nudge: Call<{ actor: number; way: Way }>;
    turn: Call<{ actor: number }>;
    setPresence: Call<{ actor: number; presence: number }>;
    setPhase: Call<{ phase: number }>;
    scene: Call<undefined, Scene>;
    openScene: Call<Scene, boolean>;

    openLesson: Call<{ lesson: MadeLesson }>;
    goOnWithLesson: Call;
    showMap: Call<MapQuestion & { animates: boolean }, "shown" | "unfinished" | "refused">;
    /** False if the map has been closed. */
    addDangerTile: Call<{ caught: number }, boolean>;
    closeCaption: Call;
    closeMap: Call;

    makeLesson: Call<{ board: Board; name: string }, MadeLesson>;
    beginDanger: Call<MapQuestion & { board: Board }>;
    nextDangerTile: Call<undefined, { caught: number; share: number } | null>;
}
