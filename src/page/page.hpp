#pragma once
// What every page shares: one file, in both languages, light or dark, with no way to reach the
// network.

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace tamsaek::page {

/// Any text as HTML that shows that text.
std::string escaped(std::string_view text);

/// The same for both languages, of which the page shows one.
std::string words(const Text& text);

/// One of the files in this folder.
std::string_view asset(std::string_view name);

struct Heading {
  /// What the page is about, beside its title.
  std::string subject;
  /// If the user asked for none, the browser's is taken.
  std::optional<Language> language;
};

/// `assets` are the page's own style sheets and scripts. The scripts share one scope.
std::string document(const Text& title, const Heading& heading, std::string_view body_html,
                     std::initializer_list<std::string_view> assets);

}  // namespace tamsaek::page
