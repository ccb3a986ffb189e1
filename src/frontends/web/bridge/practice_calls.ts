/** The types of all that core/practice_calls.cpp answers. */
import type { Call } from "./calls.ts";

/** What stands below the picture. A part that is turned off is null or empty. */
export interface Readout {
    /** As an input script spells it. */
    stick: string | null;
    times: string;
    pattern: string;
    /** Of the recording that is playing, from 0 to 1. */
    share: number | null;
    position: string;
}

export interface Recording {
    path: string;
    name: string;
    description: string;
}

export interface PracticeCalls {
    /** `levels` is empty for a program whose levels cannot be chosen. */
    practiceChoices: Call<
        undefined,
        { levels: string[]; difficulties: { label: string; isChosen: boolean }[] }
    >;
    startPractice: Call<{ level: number; players: number; difficulty: number }, boolean>;
    endPractice: Call;
    /** With no path, it is this run, or the recording that is playing. */
    playAgainst: Call<{ path?: string }, boolean>;
    levelTimes: Call<undefined, { level: number; latest: string; best: string }[]>;
    recordings: Call<undefined, Recording[]>;
    keepRecording: Call;
    removeRecording: Call<{ path: string }>;
    seekRecording: Call<{ share: number }>;
    setShowStick: Call<{ on: boolean }>;
    setShowTimes: Call<{ on: boolean }>;
}
