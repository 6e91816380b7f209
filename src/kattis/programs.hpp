#pragma once

#include "judge/source/program_files.hpp"
#include "kattis/package.hpp"

namespace tamsaek::kattis {

// A user's program as a folder of files that keeps the package format's convention. Where the
// program itself does not, the folder has scripts named build and run.

Files portable_checker(const std::filesystem::path& source);
Files portable_validator(const std::filesystem::path& source);

/// A solution's own file and its headers, or all the files of its folder.
Files files_of(const judge::Submission& program);

}  // namespace tamsaek::kattis
