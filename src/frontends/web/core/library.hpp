#pragma once

#include "roms/loader.hpp"

/// The dumps that the user has added. Only their chips are kept, since a browser's storage is small.
namespace waka::web::library {

struct Entry {
    std::string id;  // the name of its folder
    std::string name, title;
    u32 program_crc = 0;
};

Path folder();

/// By title.
std::vector<Entry> entries();

/// What loads it.
roms::Request request_for(const Entry& entry);

/// Keeps each of its sets that can run, and gives their ids.
std::vector<std::string> add(const roms::Inventory& inventory);

}  // namespace waka::web::library
