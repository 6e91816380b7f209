#pragma once

#include <filesystem>

#include "base/files.hpp"

namespace tamsaek::process {

/// A private temporary folder, removed with all that is in it. The first one that a process makes
/// also removes those whose owners were killed.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  Descriptor folder_;  // locked for as long as its owner lives
};

}  // namespace tamsaek::process
