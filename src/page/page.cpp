#include "page/page.hpp"

#include "base/formatted.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::page {

extern const std::span<const EmbeddedFile> kFiles;

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    html += special ? formatted("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html;
}

std::string_view asset(std::string_view name) { return embedded(kFiles, name); }

std::string document(Language language, std::string_view title, std::string_view body_html) {
  return formatted(R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
                   language == Language::korean ? "ko" : "en", escaped(title), asset("page.css"),
                   body_html);
}

}  // namespace tamsaek::page
