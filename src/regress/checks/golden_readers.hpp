#pragma once

#include <optional>
#include <streambuf>
#include <string>

#include "host/text.hpp"
#include "media/frame_trace.hpp"
#include "media/wav.hpp"

/// Golden files are read a frame at a time, so their length costs no memory. Damage is a UserError.
namespace waka::regress {

constexpr std::size_t kMaxTraceLineLength = 256;
constexpr int kMaxWavChunks = 64;

std::optional<media::FrameTrace> parse_trace_line(std::string_view line);

class TraceReader {
public:
    TraceReader(std::streambuf& bytes, std::string name);

    /// Nothing at the end of the file.
    std::optional<media::FrameTrace> next();

    /// `file:line` of the latest line.
    [[nodiscard]] std::string place() const;

private:
    LineReader lines_;
    std::string name_;
    std::size_t line_number_ = 0;
};

class WavReader {
public:
    /// Reads up to the first sample, and refuses any format but the board's.
    WavReader(std::streambuf& bytes, std::string name);

    [[nodiscard]] u64 sample_count() const { return data_size_ / 2; }
    media::WavFrame next_frame();

private:
    void read(std::span<u8> out);
    [[noreturn]] void refuse(std::string_view cause) const;

    std::streambuf& bytes_;
    std::string name_;
    u64 data_size_ = 0;
};

}  // namespace waka::regress
