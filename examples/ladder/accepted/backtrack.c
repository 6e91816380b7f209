// Tries every set of 0, 1, 2 and then 3 rungs, giving up where too many tokens are astray.
#include <stdio.h>

static int lines;
static int rows;
static int rung[31][11];  // rung[row][gap] joins lines gap and gap + 1

static int tokens_astray(void) {
  int astray = 0;
  for (int start = 1; start <= lines; start++) {
    int line = start;
    for (int row = 1; row <= rows; row++) line += rung[row][line] - rung[row][line - 1];
    if (line != start) astray++;
  }
  return astray;
}

static int place(int left, int first_row, int first_gap) {
  int astray = tokens_astray();
  if (astray > 2 * left) return 0;
  if (left == 0) return 1;
  for (int row = first_row; row <= rows; row++) {
    for (int gap = row == first_row ? first_gap : 1; gap < lines; gap++) {
      if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1]) continue;
      rung[row][gap] = 1;
      if (place(left - 1, row, gap + 2)) return 1;
      rung[row][gap] = 0;
    }
  }
  return 0;
}

int main(void) {
  int given = 0;
  scanf("%d %d %d", &lines, &given, &rows);
  for (int i = 0; i < given; i++) {
    int row = 0;
    int gap = 0;
    scanf("%d %d", &row, &gap);
    rung[row][gap] = 1;
  }
  int added = 0;
  while (added <= 3 && !place(added, 1, 1)) added++;
  printf("%d\n", added <= 3 ? added : -1);
  return 0;
}
