// The largest sum of a stretch of the list. It has a fault for `tamsaek stress` to find.

#include <algorithm>
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  int best = 0;
  int ending_here = 0;
  for (int number = 0; n-- > 0 && std::cin >> number;) {
    ending_here = std::max(number, ending_here + number);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
