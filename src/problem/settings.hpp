#pragma once

#include <string>
#include <vector>

#include "base/reader.hpp"

namespace tamsaek {

/// A value in a file of settings. Asking for what it is not throws an Error with the file and line.
struct Setting {
  enum class Kind { text, number, list, table, other };

  Kind kind = Kind::other;
  std::string file = {};
  std::string key = {};
  /// Of a text, where its first character is.
  Reader::Place place = {};
  std::string content = {};
  double value = 0;
  std::vector<Setting> members = {};

  [[nodiscard]] const std::string& text() const;
  /// One text for both languages, or a table with `en` and `ko`.
  [[nodiscard]] Text words() const;
  [[nodiscard]] double number(double low, double high) const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] std::size_t choice(const std::vector<std::string_view>& choices) const;

  // For a table.
  [[nodiscard]] const Setting* find(std::string_view name) const;
  [[nodiscard]] const Setting& at(std::string_view name) const;
  /// Empty if the key is not there.
  [[nodiscard]] const std::vector<Setting>& list_at(std::string_view name) const;
  void allow_only(const std::vector<std::string_view>& names) const;

  [[noreturn]] void refuse(const Text& fault) const;
};

Setting parse_toml(std::string_view text, const std::string& file);
/// A number keeps its spelling in `content`, and a key with no value is left out.
Setting parse_yaml(std::string_view text, const std::string& file);

}  // namespace tamsaek
