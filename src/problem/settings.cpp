#include "problem/settings.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/messages.hpp"
#include "problem/messages.hpp"

namespace tamsaek {

const std::string& Setting::text() const {
  if (kind != Kind::text) refuse(say::kBadValue(key, say::kAText));
  return content;
}

Text Setting::words() const {
  if (kind == Kind::text) return verbatim(content);
  if (kind != Kind::table) refuse(say::kBadValue(key, say::kATextOrTwo));
  allow_only({"en", "ko"});
  return {at(find("en") != nullptr ? "en" : "ko").text(),
          at(find("ko") != nullptr ? "ko" : "en").text()};
}

double Setting::number(double low, double high) const {
  if (kind == Kind::number && low <= value && value <= high) return value;
  refuse(say::kBadValue(key, say::kNumberFromTo(formatted("{}", low), formatted("{}", high))));
}

int Setting::integer(int low, int high) const {
  const bool fits = kind == Kind::number && low <= value && value <= high;
  if (fits && value == static_cast<int>(value)) return static_cast<int>(value);
  refuse(say::kBadValue(key, say::kWholeNumber(low, high)));
}

std::size_t Setting::choice(const std::vector<std::string_view>& choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end()) refuse(say::kBadValue(key, say::kOneOf(joined(choices, ", "))));
  return found - choices.begin();
}

const Setting* Setting::find(std::string_view name) const {
  if (kind != Kind::table) refuse(say::kBadValue(key, say::kATable));
  const auto found = std::ranges::find(members, name, &Setting::key);
  return found == members.end() ? nullptr : &*found;
}

const Setting& Setting::at(std::string_view name) const {
  if (const Setting* found = find(name)) return *found;
  refuse(say::kMissingKey(name));
}

const std::vector<Setting>& Setting::list_at(std::string_view name) const {
  static const std::vector<Setting> kNone;
  const Setting* list = find(name);
  if (list != nullptr && list->kind != Kind::list) list->refuse(say::kBadValue(name, say::kAList));
  return list == nullptr ? kNone : list->members;
}

void Setting::allow_only(const std::vector<std::string_view>& names) const {
  for (const Setting& member : members) {
    if (kind != Kind::table || std::ranges::count(names, member.key) > 0) continue;
    member.refuse(say::kUnknownKey(excerpt(member.key), joined(names, ", ")));
  }
}

void Setting::refuse(const Text& fault) const {
  throw Error(Exit::bad_input, say::kInFile(printable(file), place.line, fault));
}

}  // namespace tamsaek
