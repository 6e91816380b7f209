#pragma once

#include <string>
#include <unordered_map>

#include "base/json.hpp"
#include "scene/reel.hpp"

namespace tamsaek::scene {

/// Writes frames for a page, as page/view.d.ts describes them. Most of a scene is the same as in
/// some earlier one, so each part is written once and a frame has its number.
class Encoder {
 public:
  Json encode(const Reel::Frame& frame);
  [[nodiscard]] const Json& parts() const { return parts_; }

 private:
  std::size_t number_of(const Json& part);
  std::size_t number_of(const Text& words);
  std::size_t number_of(const Grid& grid);
  std::size_t number_of(const Overlay& overlay);
  std::size_t number_of(const List& list);
  std::size_t number_of(const Counter& counter);
  template <class Part>
  Json numbers_of(const std::vector<Part>& parts);

  Json parts_ = Json::array();
  std::unordered_map<std::string, std::size_t> numbers_;
};

}  // namespace tamsaek::scene
