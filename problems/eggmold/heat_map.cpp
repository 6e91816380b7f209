#include <png.h>

#include <algorithm>
#include <array>
#include <vector>

#include "eggmold/mold.hpp"

namespace tamsaek::eggmold {
namespace {

using Colour = std::array<std::uint8_t, 3>;

constexpr Phrase kNoPicture{"cannot make the picture: {0}", "그림을 만들 수 없습니다: {0}"};
constexpr std::size_t kLeastPixels = 512;
constexpr int kShades = 256;

// From egg white through yolk to toast. Lightness falls all the way, so it reads in grey too.
std::array<Colour, kShades> palette() {
  constexpr std::array<Colour, 4> kStops{
      {{255, 250, 230}, {252, 200, 70}, {205, 90, 25}, {70, 25, 20}}};
  constexpr int kPerStop = kShades / 3;
  std::array<Colour, kShades> colours{};
  for (int shade = 0; shade < kShades; ++shade) {
    const int stop = std::min(shade / kPerStop, 2);
    for (std::size_t channel = 0; channel < 3; ++channel) {
      const int from = kStops[stop][channel];
      const int change = (kStops[stop + 1][channel] - from) * (shade - stop * kPerStop) / kPerStop;
      colours[shade][channel] = static_cast<std::uint8_t>(from + change);
    }
  }
  return colours;
}

std::vector<std::uint8_t> shades_of(const Grid& grid, std::size_t scale) {
  Amount least = kMaxAmount;
  Amount most = 0;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    const auto [low, high] = std::ranges::minmax(grid.row(row));
    least = std::min(least, low);
    most = std::max(most, high);
  }
  const std::uint64_t spread = std::max<Amount>(most - least, 1);
  std::vector<std::uint8_t> pixels(grid.size() * scale * grid.size() * scale);
  std::uint8_t* pixel = pixels.data();
  for (std::size_t y = 0; y < grid.size() * scale; ++y) {
    for (const Amount amount : grid.row(y / scale)) {
      const std::uint64_t shade = std::uint64_t{amount - least} * (kShades - 1) / spread;
      pixel = std::fill_n(pixel, scale, static_cast<std::uint8_t>(shade));
    }
  }
  return pixels;
}

}  // namespace

std::string heat_map_png(const Grid& grid) {
  const std::size_t scale = (kLeastPixels + grid.size() - 1) / grid.size();
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = image.height = static_cast<png_uint_32>(grid.size() * scale);
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.flags = PNG_IMAGE_FLAG_FAST;
  image.colormap_entries = kShades;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, shades_of(grid, scale).data(), 0,
                                palette().data()) == 0) {
    throw Error(Exit::failed, kNoPicture(static_cast<const char*>(image.message)));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace tamsaek::eggmold
