import java.util.Scanner;

class Player {
    static int west, east, north, south;

    static int between(int low, int high) {
        return low + (high - low) / 2;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        east = in.nextInt();
        south = in.nextInt();
        in.nextInt();
        int column = in.nextInt();
        int floor = in.nextInt();
        while (true) {
            String hint = in.next();
            char first = hint.charAt(0);
            char last = hint.charAt(hint.length() - 1);
            north = first == 'D' ? floor + 1 : north;
            south = first == 'U' ? floor : south;
            west = last == 'R' ? column + 1 : west;
            east = last == 'L' ? column : east;
            column = between(west, east);
            floor = between(north, south);
            System.out.printf("%d %d%n", column, floor);
        }
    }
}
