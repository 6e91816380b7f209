import java.util.Scanner;

/** Spreads into a fresh room each second, and pulls the dust along each loop's four sides. */
public class Pull {
  static final int[] DOWN = {0, 0, 1, -1};
  static final int[] RIGHT = {1, -1, 0, 0};

  static int[][] spread(int[][] room) {
    int[][] next = new int[room.length][room[0].length];
    for (int row = 0; row < room.length; row++) {
      for (int column = 0; column < room[0].length; column++) {
        next[row][column] += room[row][column];
        for (int way = 0; way < 4 && room[row][column] >= 5; way++) {
          int r = row + DOWN[way];
          int c = column + RIGHT[way];
          if (r < 0 || r >= room.length || c < 0 || c >= room[0].length || room[r][c] < 0)
            continue;
          next[r][c] += room[row][column] / 5;
          next[row][column] -= room[row][column] / 5;
        }
      }
    }
    return next;
  }

  static void blow(int[][] room, int own, int far) {
    int step = Integer.signum(far - own);
    int last = room[0].length - 1;
    for (int row = own + step; row != far; row += step) room[row][0] = room[row + step][0];
    System.arraycopy(room[far], 1, room[far], 0, last);
    for (int row = far; row != own; row -= step) room[row][last] = room[row - step][last];
    System.arraycopy(room[own], 1, room[own], 2, last - 1);
    room[own][1] = 0;
  }

  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int[][] room = new int[in.nextInt()][in.nextInt()];
    int seconds = in.nextInt();
    int lower = 0;
    for (int row = 0; row < room.length; row++) {
      for (int column = 0; column < room[0].length; column++) room[row][column] = in.nextInt();
      if (room[row][0] < 0)
        lower = row;
    }
    while (seconds-- > 0) {
      room = spread(room);
      blow(room, lower - 1, 0);
      blow(room, lower, room.length - 1);
    }
    int total = 0;
    for (int[] row : room) {
      for (int dust : row) total += Math.max(dust, 0);
    }
    System.out.println(total);
  }
}
