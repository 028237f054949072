// Right: Dijkstra over (cell, direction), where a turn costs 1.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};

    static class Node implements Comparable<Node> {
        final int x, y, facing, mirrors;

        Node(int x, int y, int facing, int mirrors) {
            this.x = x;
            this.y = y;
            this.facing = facing;
            this.mirrors = mirrors;
        }

        @Override
        public int compareTo(Node other) {
            return Integer.compare(mirrors, other.mirrors);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int w = Integer.parseInt(header.nextToken());
        int h = Integer.parseInt(header.nextToken());
        char[][] grid = new char[h][];
        int[][][] dist = new int[h][w][4];
        List<int[]> ends = new ArrayList<>();
        for (int y = 0; y < h; y++) {
            grid[y] = in.readLine().toCharArray();
            for (int x = 0; x < w; x++) {
                Arrays.fill(dist[y][x], Integer.MAX_VALUE);
                if (grid[y][x] == 'C') ends.add(new int[] {x, y});
            }
        }
        int[] start = ends.get(0), goal = ends.get(1);

        PriorityQueue<Node> heap = new PriorityQueue<>();
        for (int d = 0; d < 4; d++) {
            dist[start[1]][start[0]][d] = 0;
            heap.add(new Node(start[0], start[1], d, 0));
        }
        while (!heap.isEmpty()) {
            Node at = heap.poll();
            if (at.x == goal[0] && at.y == goal[1]) {
                System.out.println(at.mirrors);
                return;
            }
            if (at.mirrors > dist[at.y][at.x][at.facing]) continue;
            for (int d = 0; d < 4; d++) {
                if (d == (at.facing + 2) % 4) continue;
                int x = at.x + DX[d], y = at.y + DY[d];
                if (x < 0 || x >= w || y < 0 || y >= h || grid[y][x] == '*') continue;
                int mirrors = at.mirrors + (d == at.facing ? 0 : 1);
                if (mirrors < dist[y][x][d]) {
                    dist[y][x][d] = mirrors;
                    heap.add(new Node(x, y, d, mirrors));
                }
            }
        }
    }
}
