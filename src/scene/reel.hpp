#pragma once

#include "scene/scene.hpp"

namespace tamsaek::scene {

/// The scenes of a run. Of each grid only the cells that changed are kept, so a long run is small.
class Reel {
 public:
  /// A cell, and its new value. They count from the same grid of the scene before, or from zeros.
  using Changes = std::vector<std::pair<std::size_t, std::int64_t>>;

  struct Frame {
    Scene scene;  // without the grids' values
    std::vector<Changes> changes;
  };

  void add(Scene scene);

  [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }
  /// How many marks, items and changes it holds.
  [[nodiscard]] std::size_t weight() const { return weight_; }

  /// Puts scenes together again. It is quick as long as it is asked for them in order.
  class Player {
   public:
    explicit Player(const Reel& reel) : reel_(&reel) {}
    Scene at(std::size_t index);

   private:
    const Reel* reel_;
    std::size_t played_ = 0;
    std::vector<std::vector<std::int64_t>> values_;
  };

 private:
  std::vector<Frame> frames_;
  std::vector<std::vector<std::int64_t>> values_;  // the last that each grid had
  std::size_t weight_ = 0;
};

}  // namespace tamsaek::scene
