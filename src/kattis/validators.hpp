#pragma once
// The two validators of a package, by the Kattis conventions. Standard library only.

#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "base/reader.hpp"

namespace tamsaek::kattis {

inline constexpr int kAccepted = 42;
inline constexpr int kRejected = 43;

inline std::string contents_of(const std::istream& stream) {
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

/// Accepts standard input if it is within the contest's limits, and byte for byte in strict form.
template <class StrictForm>
int validate_input(StrictForm strict_form) {
  const std::string input = contents_of(std::cin);
  try {
    Reader reader(input);
    if (strict_form(reader) == input) return kAccepted;
    std::cerr << "not in the strict form: single spaces, LF, no leading zeros, a final newline\n";
  } catch (const Error& error) {
    std::cerr << error.what() << '\n';
  }
  return kRejected;
}

/// Usage: VALIDATOR input answer feedback_dir/ < output
template <class Check>
int validate_output(int argc, char** argv, Check check) {
  if (argc < 4) return 1;
  const auto fault = check(contents_of(std::ifstream(argv[1])), contents_of(std::ifstream(argv[2])),
                           contents_of(std::cin));
  if (!fault) return kAccepted;
  std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << fault->en << '\n'
                                                            << fault->ko << '\n';
  return kRejected;
}

}  // namespace tamsaek::kattis
