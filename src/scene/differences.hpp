#pragma once

#include "scene/scene.hpp"

namespace tamsaek::scene {

/// The scene, with a mark on each cell, edge, item and counter that the other does not have.
Scene with_differences(Scene scene, const Scene& other);

}  // namespace tamsaek::scene
