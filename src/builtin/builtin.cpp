#include "builtin/builtin.hpp"

#include <initializer_list>

namespace waka::builtin {
namespace {

constexpr std::string_view kSymbolFile = "game.sym";

struct Embedded {
    std::size_t image;
    std::string_view name;
    std::string_view contents;
};

std::vector<Image> gather(std::initializer_list<Embedded> files) {
    std::vector<Image> all;
    for (const Embedded& file : files) {
        all.resize(file.image + 1);
        if (file.name == kSymbolFile) {
            all.back().symbols = file.contents;
        } else {
            all.back().files.push_back({file.name, bytes_of(file.contents)});
        }
    }
    return all;
}

}  // namespace

std::span<const Image> images() {
    static const std::vector<Image> all = gather({
#include "embedded/images.inc"
    });
    return all;
}

}  // namespace waka::builtin
