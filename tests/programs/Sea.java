/*TOP*/
import java.io.*;
import java.util.*;

public class Main {
    static int total;

    static int solve(Scanner in) {
        int R = in.nextInt(), C = in.nextInt(), M = in.nextInt();
        int[][][] sea = new int[R][C][];
        for (int i = 0; i < M; i++) sea[in.nextInt() - 1][in.nextInt() - 1] = new int[] {in.nextInt(), in.nextInt(), in.nextInt()};
        for (int x = 0; x < C; x++) {
            for (int r = 0; r < R; r++) {
                if (sea[r][x] == null) continue;
                total += sea[r][x][2];
                sea[r][x] = null;
                break;
            }
            int[][][] moved = new int[R][C][];
            for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) {
                int[] shark = sea[r][c];
                if (shark == null) continue;
                boolean vertical = shark[1] < 3;
                int length = vertical ? R : C, lap = 2 * length - 2, at = vertical ? r : c;
                int phase = ((shark[1] == 2 || shark[1] == 3 ? at : lap - at) + shark[0]) % lap;
                at = Math.min(phase, lap - phase);
                shark[1] = vertical ? (phase < length ? 2 : 1) : (phase < length ? 3 : 4);
                int[][] line = moved[vertical ? at : r];
                int place = vertical ? c : at;
                if (line[place] == null || line[place][2] < shark[2]) line[place] = shark;
            }
            sea = moved;
        }
        return total;
    }

    public static void main(String[] args) throws Exception {
        /*FIRST*/
        System.out.println(solve(new Scanner(System.in)));
        /*LAST*/
    }
}
