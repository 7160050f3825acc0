import java.util.*;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        int height = in.nextInt();
        int turns = in.nextInt();
        int posX = in.nextInt();
        int posY = in.nextInt();
        int minX = 0, maxX = width - 1;
        int minY = 0, maxY = height - 1;
        while (true) {
            String dir = in.next();
            if (dir.contains("U")) {
                maxY = posY - 1;
            } else if (dir.contains("D")) {
                minY = posY + 1;
            }
            if (dir.contains("L")) {
                maxX = posX - 1;
            } else if (dir.contains("R")) {
                minX = posX + 1;
            }
            posX = (minX + maxX) / 2;
            posY = (minY + maxY) / 2;
            System.out.println(posX + " " + posY);
        }
    }
}
