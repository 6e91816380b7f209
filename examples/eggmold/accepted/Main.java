import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Finds each group by recursion. */
public class Main {
  static int size;
  static int low;
  static int high;
  static int[] amount;
  static boolean[] seen;

  static void collect(int cell, List<Integer> group) {
    seen[cell] = true;
    group.add(cell);
    if (cell >= size)
      cross(cell, cell - size, group);
    if (cell + size < amount.length)
      cross(cell, cell + size, group);
    if (cell % size > 0)
      cross(cell, cell - 1, group);
    if (cell % size + 1 < size)
      cross(cell, cell + 1, group);
  }

  static void cross(int from, int to, List<Integer> group) {
    int difference = Math.abs(amount[from] - amount[to]);
    if (!seen[to] && low <= difference && difference <= high)
      collect(to, group);
  }

  static boolean playRound() {
    seen = new boolean[amount.length];
    boolean moved = false;
    List<Integer> group = new ArrayList<>();
    for (int start = 0; start < amount.length; start++) {
      if (seen[start])
        continue;
      group.clear();
      collect(start, group);
      int sum = 0;
      for (int cell : group) sum += amount[cell];
      for (int cell : group) amount[cell] = sum / group.size();
      moved |= group.size() > 1;
    }
    return moved;
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    size = input.nextInt();
    low = input.nextInt();
    high = input.nextInt();
    amount = new int[size * size];
    for (int cell = 0; cell < amount.length; cell++) amount[cell] = input.nextInt();
    int rounds = 0;
    while (playRound()) rounds++;
    System.out.println(rounds);
  }
}
