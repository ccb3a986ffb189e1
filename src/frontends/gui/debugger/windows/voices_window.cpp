#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

constexpr int kWaveSteps = 32;
constexpr int kLoudest = 15;

std::string pitch_words(u32 frequency) {
    constexpr std::array kNotes{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};
    constexpr long kConcertA = 57;  // semitones above C0
    const double hertz = frequency * (board::kSampleRate / static_cast<double>(1 << 20));
    const long note = frequency == 0 ? -1 : kConcertA + std::lround(12 * std::log2(hertz / 440));
    return fmt::format("{:.1f} Hz{}", hertz,
                       note < 0 ? "" : fmt::format("  {}{}", kNotes[note % 12], note / 12));
}

void draw_wave(const u8* steps, Box box, ImU32 tint) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.min(), box.max(), ink::kDesk);
    const float pitch = box.width() / kWaveSteps, unit = (box.bottom - box.top - 2) / (kLoudest + 1);
    for (int i = 0; i < kWaveSteps; ++i) {
        const float y = std::floor(box.middle() - unit * (static_cast<float>(steps[i] & 0x0f) - 7.5F));
        list.AddRectFilled({box.left + pitch * i, std::min(y, box.middle())},
                           {box.left + pitch * (i + 1) - 1, std::max(y, box.middle()) + 1}, tint);
    }
}

}  // namespace

void draw_voices(const Session& session) {
    constexpr std::array kTints{ink::kAccent, ink::kName, ink::kSource};
    const board::Wsg& sound = session.state().sound;
    const bool enabled = session.state().latch[board::Latch::Sound];
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height =
        std::clamp(std::floor(room.y / board::Wsg::kVoices) - 4, 2 * row_height(), 5 * row_height());
    const float wave_width = kWaveSteps * std::max(std::floor((room.x - columns(31)) / kWaveSteps), 2.0F);
    for (int voice = 0; voice < board::Wsg::kVoices; ++voice) {
        const bool sounds = enabled && sound.volume(voice) > 0 && sound.frequency(voice) > 0;
        ImGui::Dummy({wave_width, height});
        const ImVec2 corner = ImGui::GetItemRectMin();
        draw_wave(&session.machine().roms().waves[kWaveSteps * sound.waveform(voice)],
                  {corner.x, corner.y, corner.x + wave_width, corner.y + height},
                  sounds ? kTints[voice] : ink::kDim);
        const ImVec2 pen = moved(corner, wave_width + columns(1.5F), height / 2 - row_height() + 1);
        write_at(pen, sounds ? ink::kText : ink::kFaint,
                 fmt::format("Voice {}  {}", voice + 1,
                             enabled ? pitch_words(sound.frequency(voice)) : "sound is off"));
        write_at(moved(pen, 0, row_height()), ink::kFaint,
                 fmt::format("wave {}  freq {:05x}  vol {}", sound.waveform(voice), sound.frequency(voice),
                             sound.volume(voice)));
    }
}

}  // namespace waka::gui::debugger
