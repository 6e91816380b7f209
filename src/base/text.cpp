#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cwchar>
#include <locale>

namespace tamsaek {
namespace {

/// A Korean particle depends on how the word before it ends. After a number or a command letter
/// that is known, so "을(를)" and its like become the one right form.
void settle_particle(std::string& filled, std::string_view& rest) {
  struct Particle {
    std::string_view both;
    std::string_view after_consonant;
    std::string_view after_vowel;
  };
  constexpr std::array<Particle, 4> kParticles{{{"을(를)", "을", "를"},
                                                {"은(는)", "은", "는"},
                                                {"이(가)", "이", "가"},
                                                {"(으)로", "으로", "로"}}};
  const auto ends_in = [&](std::string_view letters) {
    return !filled.empty() && letters.find(filled.back()) != std::string_view::npos;
  };
  if (!ends_in("0123456789DSLR")) return;
  for (const Particle& particle : kParticles) {
    if (rest.substr(0, particle.both.size()) != particle.both) continue;
    const bool consonant = ends_in("036") || (ends_in("178LR") && particle.after_vowel != "로");
    filled += consonant ? particle.after_consonant : particle.after_vowel;
    rest.remove_prefix(particle.both.size());
  }
}

std::string fill_in(std::string_view words, std::initializer_list<Text> arguments,
                    Language language) {
  std::string filled;
  for (auto open = words.find('{'); open != std::string_view::npos; open = words.find('{')) {
    const auto index = static_cast<std::size_t>(words[open + 1] - '0');
    if (index >= arguments.size()) throw std::logic_error("a phrase lacks an argument");
    const std::string& argument = arguments.begin()[index].in(language);
    filled += words.substr(0, open);
    if (words[open + 2] != 's') {
      filled += argument;
    } else if (argument != "1") {
      filled += 's';
    }
    words.remove_prefix(words.find('}', open) + 1);
    settle_particle(filled, words);
  }
  return filled.append(words);
}

std::string escape(std::string_view text, std::string_view kept_controls, std::size_t most) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string safe;
  while (!text.empty() && safe.size() < most) {
    const auto [code, bytes] = first_character(text);
    const bool control = code < 0x20 || (0x7F <= code && code < 0xA0);
    if (bytes > 0 && (!control || kept_controls.find(text[0]) != std::string_view::npos)) {
      safe += text.substr(0, bytes);
      text.remove_prefix(bytes);
    } else {
      const auto byte = static_cast<unsigned char>(text[0]);
      safe += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
      text.remove_prefix(1);
    }
  }
  return text.empty() ? safe : safe + "…";
}

}  // namespace

Text Phrase::fill(std::initializer_list<Text> arguments) const {
  return {fill_in(en_, arguments, Language::english), fill_in(ko_, arguments, Language::korean)};
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, 1, ',');
  return digits;
}

Character first_character(std::string_view text) {
  using Utf8 = std::codecvt<char32_t, char, std::mbstate_t>;
  std::mbstate_t state{};
  char32_t code = 0;
  char32_t* written = nullptr;
  const char* next = text.data();
  std::use_facet<Utf8>(std::locale::classic())
      .in(state, text.data(), text.data() + text.size(), next, &code, &code + 1, written);
  return {code, static_cast<std::size_t>(next - text.data())};
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.rfind(kByteOrderMark, 0) == 0 ? kByteOrderMark.size() : 0);
}

std::string printable(std::string_view text) { return escape(text, "\n\t", std::string::npos); }

std::string excerpt(std::string_view text, std::size_t most) { return escape(text, "", most); }

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

}  // namespace tamsaek
