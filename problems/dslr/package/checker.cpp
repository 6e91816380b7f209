// The checker of an exported package, by the Kattis convention: any shortest string is right.
// Usage: checker input answer feedback_dir/ < output

#include <fstream>
#include <iostream>
#include <string>

namespace {

constexpr int kAccepted = 42;
constexpr int kRejected = 43;

std::string next_line(std::istream& stream) {
  std::string line;
  std::getline(stream, line);
  line.erase(line.find_last_not_of(" \t\r") + 1);
  return line.erase(0, line.find_first_not_of(" \t"));
}

/// Where the commands lead, or -1 if there is another letter among them.
int replay(int value, const std::string& commands) {
  if (commands.find_first_not_of("DSLR") != std::string::npos) return -1;
  for (const char command : commands) {
    if (command == 'D') value = 2 * value % 10000;
    if (command == 'S') value = (value + 9999) % 10000;
    if (command == 'L') value = value % 1000 * 10 + value / 1000;
    if (command == 'R') value = value % 10 * 1000 + value / 10;
  }
  return value;
}

std::string first_fault(std::istream& input, std::istream& answer) {
  int count = 0;
  input >> count;
  for (int pair = 1, from = 0, to = 0; pair <= count && input >> from >> to; ++pair) {
    const std::string commands = next_line(std::cin);
    const std::string where = "pair " + std::to_string(pair);
    if (replay(from, commands) != to) return where + ": the commands do not lead from A to B";
    if (commands.size() > next_line(answer).size()) return where + ": fewer commands do it";
  }
  std::string more;
  return std::cin >> more ? "the output goes on after the last answer" : "";
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return 1;
  std::ifstream input(argv[1]);
  std::ifstream answer(argv[2]);
  const std::string fault = first_fault(input, answer);
  if (fault.empty()) return kAccepted;
  std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << fault << '\n';
  return kRejected;
}
