#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int count = 0;
  std::cin >> count;
  std::vector<int> rooms(count);
  for (int& room : rooms) std::cin >> room;
  int chief = 0;
  int assistant = 1;
  std::cin >> chief >> assistant;
  long long total = count;
  for (const int room : rooms) {
    if (room <= chief) continue;
    total += (room - chief) / assistant;
    if ((room - chief) % assistant != 0) total++;
  }
  std::cout << total << '\n';
}
