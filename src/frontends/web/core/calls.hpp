#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "frontends/web/core/page.hpp"

/// All that TypeScript may ask of the C++: a name, a JSON object of arguments, and JSON in return.
/// core/calls.ts gives their types. Files pass through the file system in memory.
namespace waka::web {

using Json = nlohmann::json;

/// What a call throws becomes its answer's `error`.
using Calls = std::map<std::string, std::function<Json(const Json&)>, std::less<>>;

/// For a call that answers nothing.
void add(Calls& calls, const char* name, void (*run)(const Json&));

/// The one game of this instance, made at first use. A worker's instance never needs it.
Page& page();

/// The debugger's, which must be open.
debug::Session& session();

Json pixels_json(const Screen& screen);
Json readout_json(const cabinet::Readout& readout);

void add_play_calls(Calls& calls);
void add_practice_calls(Calls& calls);
void add_file_calls(Calls& calls);
void add_debugger_calls(Calls& calls);
void add_source_calls(Calls& calls);
void add_workshop_calls(Calls& calls);
void add_lab_calls(Calls& calls);

/// The long work, which is for a worker.
void add_job_calls(Calls& calls);
void add_lab_jobs(Calls& calls);

/// For a job: the share that is done. imports.js has it.
extern "C" void waka_report_progress(double share);

/// Where something lies in WebAssembly's memory.
inline std::uintptr_t address_of(const void* data) { return reinterpret_cast<std::uintptr_t>(data); }

}  // namespace waka::web
