#include "cabinet/settings/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/toml_guard.hpp"
#include "cabinet/settings/setting_fields.hpp"
#include "roms/dips.hpp"

namespace waka::cabinet {
namespace {

constexpr std::size_t kMostMistakes = 8;
constexpr std::array<std::string_view, 6> kTopLevelNames{"version", "video",    "sound",
                                                         "play",    "controls", "switches"};

class SettingsReader {
public:
    SettingsReader(ParsedSettings& result, std::string_view file) : result_(result), file_(file) {}

    void read(std::string_view text) {
        try {
            refuse_unsafe_toml(text, file_);
            read_document(toml::parse(text));
        } catch (const UserError& unsafe) {
            result_.mistakes.emplace_back(unsafe.what());
        } catch (const toml::parse_error& error) {
            report(error.source().begin.line, error.description(), "Mend the line, or delete the file.");
        }
    }

private:
    void read_document(const toml::table& document) {
        if (const toml::node* version = document.get("version");
            version != nullptr && version->value_exact<i64>() != kSettingsVersion) {
            return report(*version, fmt::format("is not version {} of the settings", kSettingsVersion),
                          "Use the newer waka that wrote it, or delete the file.");
        }
        for (const auto& [section, node] : document) {
            if (section == "version") continue;
            if (std::ranges::find(kTopLevelNames, section.str()) == kTopLevelNames.end() ||
                !node.is_table()) {
                report(node, quote(section.str()) + " is not a section",
                       "Each setting goes under [video], [sound], [play], [controls] or [switches].");
                continue;
            }
            for (const auto& [name, value] : *node.as_table()) {
                if (section == "controls") {
                    read_controls(name.str(), value);
                } else if (section == "switches") {
                    read_switches(name.str(), value);
                } else {
                    read_field(section.str(), name.str(), value);
                }
            }
        }
    }

    void read_field(std::string_view section, std::string_view name, const toml::node& node) {
        std::vector<std::string_view> names;
        for (const Field& field : fields_of(result_.settings)) {
            if (field.section != section) continue;
            names.push_back(field.name);
            if (field.name != name) continue;
            const auto wanted =
                std::visit([&](auto* value) { return take(node, field, *value); }, field.value);
            if (wanted) report(node, quote(name) + " has a value that it cannot take", *wanted);
            return;
        }
        report(node, fmt::format("{} is not a setting of [{}]", quote(name), section),
               fmt::format("{}There are: {}.", did_you_mean(name, names), fmt::join(names, ", ")));
    }

    // Each of these stores the value, or else returns what it should have been.
    using Remedy = std::optional<std::string>;

    static Remedy take(const toml::node& node, const Field& /*field*/, bool& value) {
        if (!node.is_boolean()) return "Write true or false, with no quotes.";
        value = node.as_boolean()->get();
        return {};
    }

    static Remedy take(const toml::node& node, const Field& field, int& value) {
        const auto number = node.value_exact<i64>();
        const bool in_range = number && *number >= field.range.least && *number <= field.range.most;
        if (field.name == "rotation" && (!in_range || *number % 90 != 0)) return "Write 0, 90, 180 or 270.";
        if (!in_range) {
            return fmt::format("Write a whole number from {} to {}.", field.range.least, field.range.most);
        }
        value = static_cast<int>(*number);
        return {};
    }

    static Remedy take(const toml::node& node, const Field& /*field*/, double& value) {
        const double number = node.is_floating_point() ? node.as_floating_point()->get() : 0;
        if (number >= kLeastDeadZone && number <= kMostDeadZone) {
            value = number;
            return {};
        }
        return fmt::format("Write a number from {} to {}.", kLeastDeadZone, kMostDeadZone);
    }

    static Remedy take(const toml::node& node, const Field& /*field*/, media::VideoFormat& value) {
        const auto format = media::video_format_named(lower_case(node.value_or(std::string_view())));
        if (!format) return R"(Write "gif", "mp4" or "webm".)";
        value = *format;
        return {};
    }

    void read_controls(std::string_view name, const toml::node& node) {
        const auto info = std::ranges::find(kActions, name, &ActionInfo::name);
        if (info == kActions.end()) {
            std::vector<std::string_view> names(kActions.size());
            std::ranges::transform(kActions, names.begin(), &ActionInfo::name);
            return report(node, quote(name) + " is not an action",
                          did_you_mean(name, names) + "docs/playing.md lists them.");
        }
        const auto controls = controls_in(node);
        if (!controls) return;
        Bindings& bindings = result_.settings.bindings;
        bindings.clear(info->action);
        for (const Control control : *controls) {
            // Taking a control from an action's defaults is what the user means; from a listed one, not.
            const auto loser = bindings.add(info->action, control);
            if (loser && std::ranges::find(listed_, *loser) != listed_.end()) {
                report(node,
                       fmt::format("{} is bound to `{}` too", quote(name_of(control)), info_of(*loser).name),
                       "Take it out of one of the two.");
            }
        }
        listed_.push_back(info->action);
    }

    std::optional<std::vector<Control>> controls_in(const toml::node& node) {
        std::vector<const toml::node*> items{&node};
        if (const toml::array* list = node.as_array()) {
            items.clear();
            for (const toml::node& item : *list) items.push_back(&item);
        }
        if (items.size() > kMostControlsPerAction) {
            report(node, fmt::format("lists over {} controls", kMostControlsPerAction), "Take some out.");
            return std::nullopt;
        }
        std::vector<Control> controls;
        for (const toml::node* item : items) {
            const auto text = item->value_exact<std::string>();
            const auto control = text ? parse_control(*text) : std::nullopt;
            if (!control) {
                report(
                    *item,
                    text ? quote(*text) + " is not a key or an input of a pad" : "a control needs quotes",
                    R"(Write names such as "w", "5", "shift+f7" or "pad1:start", or bind it in the menu.)");
                return std::nullopt;
            }
            controls.push_back(*control);
        }
        return controls;
    }

    void read_switches(std::string_view set, const toml::node& node) {
        const auto value = node.value_exact<i64>();
        if (set.empty() || set.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != set.npos) {
            report(node, quote(set) + " is not the name of a set", "Write it as `waka roms` prints it.");
        } else if (!value || *value < 0 || *value > roms::most_dsw(roms::find_set(set))) {
            report(node, quote(set) + " is not set to a byte", "Write it as for --dsw, such as 0xc9.");
        } else {
            result_.settings.switches[std::string(set)] = static_cast<board::Switches>(*value);
        }
    }

    void report(const toml::node& node, std::string_view cause, std::string_view remedy) {
        report(node.source().begin.line, cause, remedy);
    }

    void report(std::size_t line, std::string_view cause, std::string_view remedy) {
        if (result_.mistakes.size() == kMostMistakes) return;
        result_.mistakes.emplace_back(UserError(place_of(file_, line), cause, remedy).what());
    }

    ParsedSettings& result_;
    std::string_view file_;
    std::vector<Action> listed_;
};

}  // namespace

ParsedSettings parse_settings(std::string_view text, std::string_view file_name) {
    ParsedSettings result;
    SettingsReader(result, file_name).read(text);
    return result;
}

ParsedSettings read_settings(const Path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) return {};
    try {
        return parse_settings(read_text_file(path, kMostSettingsBytes), path.string());
    } catch (const UserError& unreadable) {
        return {.mistakes = {unreadable.what()}};
    }
}

}  // namespace waka::cabinet
