#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/little_endian.hpp"
#include "regress/checks/golden_check.hpp"
#include "regress/checks/golden_readers.hpp"
#include "regress/checks/kinds.hpp"

namespace waka::regress {
namespace {

class SoundCheck : public GoldenCheck {
public:
    explicit SoundCheck(const Assignment& given) : GoldenCheck(given) {
        if (frames().count() > media::kMaxWavFrames) {
            throw UserError(given.place(),
                            fmt::format("a WAV file holds at most {} frames", media::kMaxWavFrames),
                            "Pick fewer with `from` and `to`.");
        }
    }

    [[nodiscard]] Needs needs() const override { return {.sound = true}; }

private:
    Bytes render(FrameEnd& frame) override {
        Bytes bytes = frame.number() == frames().first ? media::wav_header(frames().count()) : Bytes();
        const media::WavFrame samples = media::wav_frame(frame.machine.samples());
        bytes.insert(bytes.end(), samples.begin(), samples.end());
        return bytes;
    }

    std::optional<Failure> compare(FrameEnd& frame) override {
        if (!reader_) reader_.emplace(golden_bytes(), golden().string());
        if (const u64 wanted = frames().count() * board::kSamplesPerFrame;
            reader_->sample_count() != wanted) {
            return Failure{fmt::format("{} has {} samples", golden().string(), reader_->sample_count()),
                           {fmt::format("it must hold {}, which make {}", frames().text(), wanted)}};
        }
        const media::WavFrame expected = reader_->next_frame();
        const media::WavFrame actual = media::wav_frame(frame.machine.samples());
        if (expected == actual) return std::nullopt;

        const std::size_t sample = (std::ranges::mismatch(expected, actual).in1 - expected.begin()) / 2;
        const u64 in_file = (frame.number() - frames().first) * board::kSamplesPerFrame + sample;
        return Failure{
            "the sound differs from " + golden().string(),
            {fmt::format("sample {} of the frame, {:.4f} s into the file, is {} and should be {}", sample,
                         static_cast<double>(in_file) / board::kSampleRate, frame.machine.samples()[sample],
                         static_cast<i16>(from_little_endian(ByteView(expected).subspan(2 * sample, 2))))}};
    }

    std::optional<WavReader> reader_;
};

}  // namespace

std::unique_ptr<Check> make_sound_check(const Assignment& assignment) {
    return std::make_unique<SoundCheck>(assignment);
}

}  // namespace waka::regress
