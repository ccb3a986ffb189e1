#pragma once

#include <fstream>

#include "regress/checks/check.hpp"

namespace waka::regress {

/// A Check against a golden file. With `--update` it never fails, and drafts a new file instead.
class GoldenCheck : public Check {
public:
    /// Refuses a file that is missing, unless it is to be updated.
    explicit GoldenCheck(const Assignment& assignment);

    std::optional<Failure> observe_frame(FrameEnd& frame) final;

protected:
    /// This frame's part of the golden file.
    virtual Bytes render(FrameEnd& frame) = 0;

    /// Compares this frame with the file as it stands.
    virtual std::optional<Failure> compare(FrameEnd& frame) = 0;

    [[nodiscard]] const Assignment& assignment() const { return assignment_; }
    [[nodiscard]] const FrameRange& frames() const { return assignment_.frames; }
    [[nodiscard]] const Path& golden() const { return update_.path; }

    /// The golden file, opened at the first call.
    std::streambuf& golden_bytes();

private:
    void draft(FrameEnd& frame);

    Assignment assignment_;
    GoldenUpdate update_;
    std::filebuf file_;
};

}  // namespace waka::regress
