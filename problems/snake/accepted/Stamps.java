import java.util.Scanner;

/** Keeps no body: a cell is part of the snake if the head was there recently enough. */
public class Stamps {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int size = in.nextInt();
    boolean[][] apple = new boolean[size + 1][size + 1];
    for (int left = in.nextInt(); left > 0; left--) apple[in.nextInt()][in.nextInt()] = true;
    char[] turn = new char[11000];
    for (int left = in.nextInt(); left > 0; left--) turn[in.nextInt()] = in.next().charAt(0);

    int[][] freeAt = new int[size + 1][size + 1];
    int row = 1;
    int column = 1;
    int down = 0;
    int right = 1;
    int eaten = 0;
    int second = 0;
    while (true) {
      freeAt[row][column] = second + 2;
      second++;
      row += down;
      column += right;
      if (row < 1 || row > size || column < 1 || column > size)
        break;
      if (freeAt[row][column] > 0 && second < freeAt[row][column] + eaten)
        break;
      if (apple[row][column])
        eaten++;
      apple[row][column] = false;
      if (turn[second] == 0)
        continue;
      int sign = turn[second] == 'D' ? 1 : -1;
      int before = down;
      down = sign * right;
      right = -sign * before;
    }
    System.out.println(second);
  }
}
