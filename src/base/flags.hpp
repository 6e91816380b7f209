#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace tamsaek {

struct Flag {
  std::string_view name;
  /// As the help shows it: empty for a switch; FILE for a file, and PROGRAM for a source, to read;
  /// OUT for a file, and DIR for a folder, to write.
  std::string_view value;
  Phrase help;
};

/// The flags that the user gave, by name. Reading a bad value throws an Error that explains it.
class Flags {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  Flags() = default;
  explicit Flags(Values values) : values_(std::move(values)) {}

  [[nodiscard]] const Values& all() const { return values_; }
  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t low,
                                                    std::uint64_t high) const;
  [[nodiscard]] std::optional<double> seconds(std::string_view name) const;
  [[nodiscard]] std::optional<double> decimal(std::string_view name, double low, double high,
                                              const Text& expected) const;
  /// The index of the flag's value among the choices.
  [[nodiscard]] std::optional<std::size_t> choice(
      std::string_view name, const std::vector<std::string_view>& choices) const;

  [[noreturn]] void refuse(std::string_view name, const Text& expected) const;

 private:
  Values values_;
};

/// Nothing, unless the whole text is a decimal number that fits.
std::optional<std::uint64_t> to_number(std::string_view text);

}  // namespace tamsaek
