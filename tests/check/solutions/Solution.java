// 리코쳇 로봇. Right, but with a learner's habits. The variable BEHAVIOUR makes it go wrong.
import java.util.*;

class Child {
    int y, x, moves;
    Child(int y, int x, int moves) { this.y = y; this.x = x; this.moves = moves; }
}

class FirstTry {
    int solution(String[] board) { return 0; }
}

class Solution {
    static final String BEHAVIOUR = "" + System.getenv("BEHAVIOUR");
    static boolean[][] visited = new boolean[100][100];
    static int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};

    int depth(int calls) { return calls == 0 ? 0 : depth(calls - 1) + 1; }

    void misbehave(String how) {
        if (how.equals("throws")) throw new IllegalStateException("lost the robot");
        if (how.equals("exits")) System.exit(0);
        List<long[]> hoard = new ArrayList<>();
        while (how.equals("hoards")) hoard.add(new long[1 << 24]);
        while (how.equals("loops")) System.out.println("still going");
    }

    public int solution(String[] board) {
        if (board.length == 3 && board[0].length() == 4) misbehave(BEHAVIOUR);
        if (BEHAVIOUR.equals("wrong") && board[0].equals("..R")) {
            if (board[1].equals(".G.")) misbehave("exits");
            if (board[2].equals(".G.")) misbehave("hoards");
        }
        System.out.print("깊이 " + depth(5000));
        System.err.println("debugging");
        Queue<Child> queue = new ArrayDeque<>();
        for (int y = 0; y < board.length; y++) {
            if (board[y].contains("R")) queue.add(new Child(y, board[y].indexOf('R'), 0));
            board[y] = board[y].replace('R', '.');
        }
        for (int dequeued = 0; !queue.isEmpty(); dequeued++) {
            Child at = queue.poll();
            if (board[at.y].charAt(at.x) == 'G') return BEHAVIOUR.equals("wrong") ? dequeued : at.moves;
            for (int i = 0; i < 4; i++) {
                int y = at.y, x = at.x;
                while (y >= 0 && y < board.length && x >= 0 && x < board[0].length() && board[y].charAt(x) != 'D') {
                    y += dy[i];
                    x += dx[i];
                }
                y -= dy[i];
                x -= dx[i];
                if (!visited[y][x]) queue.add(new Child(y, x, at.moves + 1));
                visited[y][x] = true;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solution(args));
    }
}
