import java.io.File;
import java.util.Scanner;

/** Prints a maze, with a common mistake in its bottom border. */
public class Maze {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(new File(args[0]));
        int[] header = new int[6];
        for (int i = 0; i < header.length; i++) {
            header[i] = in.nextInt();
        }
        String above = "+-----".repeat(header[0]);
        for (int y = 0; y < header[1]; y++) {
            String row = in.next();
            String middle = "";
            for (int x = 0; x < row.length(); x++) {
                String mark = x == header[2] && y == header[3] ? "S" : x == header[4] && y == header[5] ? "F" : " ";
                middle += ("L|".indexOf(row.charAt(x)) >= 0 ? "|  " : "   ") + mark + "  ";
            }
            String plain = middle.replaceAll("[SF]", " ");
            System.out.println(above + "+\n" + plain + "|\n" + middle + "|\n" + plain + "|");
            above = row.replaceAll("[|-]", "+     ").replaceAll("[L_]", "+-----");
        }
        System.out.println("+-----".repeat(header[1]) + "+");
    }
}
