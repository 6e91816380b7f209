#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<int> numbers(count);
  for (int& number : numbers) std::cin >> number;
  std::string signs;
  for (const char sign : {'+', '-', '*', '/'}) {
    int times = 0;
    std::cin >> times;
    signs.append(times, sign);
  }
  std::sort(signs.begin(), signs.end());
  std::set<int> results;
  do {
    int value = numbers[0];
    for (int i = 1; i < count; i++) {
      if (signs[i - 1] == '+') value += numbers[i];
      if (signs[i - 1] == '-') value -= numbers[i];
      if (signs[i - 1] == '*') value *= numbers[i];
      if (signs[i - 1] == '/') value /= numbers[i];
    }
    results.insert(value);
  } while (std::next_permutation(signs.begin(), signs.end()));
  std::cout << *results.rbegin() << '\n' << *results.begin() << '\n';
}
