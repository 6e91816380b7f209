// Flood-fills the whole grid in every round.
#include <stdio.h>
#include <stdlib.h>

static int size;
static int low;
static int high;
static int amount[50][50];
static int seen[50][50];

static int pool(int start_row, int start_column) {
  static const int down[4] = {-1, 1, 0, 0};
  static const int across[4] = {0, 0, -1, 1};
  static int rows[2500];
  static int columns[2500];
  int count = 1;
  int sum = 0;
  rows[0] = start_row;
  columns[0] = start_column;
  seen[start_row][start_column] = 1;
  for (int i = 0; i < count; i++) {
    sum += amount[rows[i]][columns[i]];
    for (int side = 0; side < 4; side++) {
      int row = rows[i] + down[side];
      int column = columns[i] + across[side];
      if (row < 0 || row >= size || column < 0 || column >= size || seen[row][column]) continue;
      int difference = abs(amount[row][column] - amount[rows[i]][columns[i]]);
      if (difference < low || difference > high) continue;
      seen[row][column] = 1;
      rows[count] = row;
      columns[count++] = column;
    }
  }
  for (int i = 0; i < count; i++) amount[rows[i]][columns[i]] = sum / count;
  return count > 1;
}

int main(void) {
  scanf("%d %d %d", &size, &low, &high);
  for (int cell = 0; cell < size * size; cell++) scanf("%d", &amount[cell / size][cell % size]);
  int rounds = 0;
  while (rounds < 2000) {
    int groups = 0;
    for (int cell = 0; cell < size * size; cell++) seen[cell / size][cell % size] = 0;
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        if (!seen[row][column]) groups += pool(row, column);
      }
    }
    if (groups == 0) break;
    rounds++;
  }
  printf("%d\n", rounds);
  return 0;
}
