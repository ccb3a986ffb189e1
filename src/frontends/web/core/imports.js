// What the C++ may call, for Emscripten to link. Only a worker's jobs report progress.
addToLibrary({ waka_report_progress: (progress) => postMessage({ progress }) });
