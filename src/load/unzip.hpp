#pragma once

#include <filesystem>

namespace tamsaek::load {

bool is_zip(const std::filesystem::path& file);

/// Into a folder that is not there yet. It makes only plain files and folders, all within that one:
/// a link becomes a second name for what it points to. Throws an Error, before it writes anything,
/// for a zip that is past the limits or has a name that leads outside.
void unzip(const std::filesystem::path& zip, const std::filesystem::path& folder);

}  // namespace tamsaek::load
