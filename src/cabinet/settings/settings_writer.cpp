#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.hpp"
#include "cabinet/settings/setting_fields.hpp"
#include "cabinet/settings/toml_lines.hpp"
#include "host/free_names.hpp"

namespace waka::cabinet {
namespace {

std::string toml_text(auto value) { return fmt::to_string(value); }
std::string toml_text(media::VideoFormat format) { return fmt::format("\"{}\"", name_of(format)); }

std::string value_text(const Field& field) {
    return std::visit([](const auto* value) { return toml_text(*value); }, field.value);
}

std::string list_text(const Bindings& bindings, Action action) {
    std::vector<std::string> names;
    for (const Control control : bindings[action]) names.push_back('"' + name_of(control) + '"');
    return fmt::format("[{}]", fmt::join(names, ", "));
}

std::string byte_text(board::Switches value) { return fmt::format("{:#04x}", value); }

std::vector<TomlEntry> entries_of(Settings settings) {
    std::vector<TomlEntry> entries;
    for (const Field& field : fields_of(settings))
        entries.push_back({std::string(field.section), std::string(field.name), value_text(field)});
    for (const ActionInfo& info : kActions)
        entries.push_back({"controls", std::string(info.name), list_text(settings.bindings, info.action)});
    for (const auto& [set, dsw] : settings.switches) entries.push_back({"switches", set, byte_text(dsw)});
    return entries;
}

std::vector<TomlEntry> changes_between(const Settings& before, const Settings& after) {
    std::vector<TomlEntry> changes = entries_of(after);
    for (const TomlEntry& entry : entries_of(before)) std::erase(changes, entry);
    for (const auto& [set, dsw] : before.switches) {
        if (!after.switches.contains(set)) changes.push_back({"switches", set, ""});
    }
    return changes;
}

bool says(std::string_view text, const std::vector<TomlEntry>& changes) {
    const ParsedSettings parsed = parse_settings(text, "");
    const std::vector<TomlEntry> entries = entries_of(parsed.settings);
    return parsed.mistakes.empty() && std::ranges::all_of(changes, [&](const TomlEntry& change) {
               return change.value.empty() ? !parsed.settings.switches.contains(change.name)
                                           : std::ranges::find(entries, change) != entries.end();
           });
}

}  // namespace

std::string format_settings(const Settings& settings) {
    std::string text = fmt::format("# The settings of `waka play`.\nversion = {}\n", kSettingsVersion);
    Settings copy = settings;
    std::string_view section;
    for (const Field& field : fields_of(copy)) {
        if (field.section != section) text += fmt::format("\n[{}]\n", section = field.section);
        text +=
            fmt::format("{:<24} # {}\n", fmt::format("{} = {}", field.name, value_text(field)), field.help);
    }
    text += "\n[controls]\n";
    for (const ActionInfo& info : kActions)
        text += fmt::format("{} = {}\n", info.name, list_text(settings.bindings, info.action));
    text += "\n[switches]\n";
    for (const auto& [set, dsw] : settings.switches) text += fmt::format("{} = {}\n", set, byte_text(dsw));
    return text;
}

std::optional<Path> write_settings(const Path& path, const Settings& before, const Settings& after) {
    if (!read_settings(path).mistakes.empty()) {
        throw UserError(path.string(), "has a mistake, so it is left as it is",
                        "Changes last only until you quit. Mend the file, or delete it.");
    }
    make_folders(path.parent_path());
    std::error_code error;
    std::string text = std::filesystem::exists(path, error) ? read_text_file(path, kMostSettingsBytes)
                                                            : format_settings(after);
    const std::vector<TomlEntry> changes = changes_between(before, after);
    for (const TomlEntry& change : changes) text = with_entry(text, change);

    std::optional<Path> kept;
    if (text.size() > kMostSettingsBytes || !says(text, changes)) {
        kept = free_name_beside(path, ".old");
        write_file(*kept, read_file(path, kMostSettingsBytes));
        text = format_settings(after);
    }
    write_file(path, text, FileKind::Stored);
    return kept;
}

}  // namespace waka::cabinet
