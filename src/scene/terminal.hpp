#pragma once

#include "scene/scene.hpp"

namespace tamsaek::scene {

/// In box characters. Only grids can be wider than `width`.
Lines draw(const Scene& scene, Language language, std::size_t width);

/// A large grid is seen through a window on its focus.
Lines draw(const Grid& grid, Language language);

/// How an overlay shows, for a legend.
std::string sample_of(const Overlay& overlay, const Grid& grid);

}  // namespace tamsaek::scene
