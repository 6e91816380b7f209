// One breadth-first search for each pair, with parent links.
#include <stdio.h>

int main(void) {
  static int queue[10000];
  static int parent[10000];
  static char command[10000];
  int pairs = 0;
  scanf("%d", &pairs);
  for (int pair = 0; pair < pairs; pair++) {
    int from = 0;
    int to = 0;
    scanf("%d %d", &from, &to);
    for (int value = 0; value < 10000; value++) parent[value] = -1;
    int head = 0;
    int tail = 0;
    queue[tail++] = from;
    parent[from] = from;
    while (head < tail && parent[to] < 0) {
      int n = queue[head++];
      int next[4] = {2 * n % 10000, n == 0 ? 9999 : n - 1, n % 1000 * 10 + n / 1000,
                     n % 10 * 1000 + n / 10};
      for (int k = 0; k < 4; k++) {
        if (parent[next[k]] >= 0) continue;
        parent[next[k]] = n;
        command[next[k]] = "DSLR"[k];
        queue[tail++] = next[k];
      }
    }
    char path[16];
    int length = 0;
    for (int value = to; value != from; value = parent[value]) path[length++] = command[value];
    while (length > 0) putchar(path[--length]);
    putchar('\n');
  }
  return 0;
}
