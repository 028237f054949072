// Right: Dijkstra, where entering a wall costs 1.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};

    static class Node implements Comparable<Node> {
        final int x, y, cost;

        Node(int x, int y, int cost) {
            this.x = x;
            this.y = y;
            this.cost = cost;
        }

        @Override
        public int compareTo(Node other) {
            return Integer.compare(cost, other.cost);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int w = Integer.parseInt(header.nextToken());
        int h = Integer.parseInt(header.nextToken());
        char[][] grid = new char[h][];
        int[][] dist = new int[h][w];
        for (int y = 0; y < h; y++) {
            grid[y] = in.readLine().toCharArray();
            Arrays.fill(dist[y], Integer.MAX_VALUE);
        }

        PriorityQueue<Node> heap = new PriorityQueue<>();
        dist[0][0] = 0;
        heap.add(new Node(0, 0, 0));
        while (!heap.isEmpty()) {
            Node at = heap.poll();
            if (at.cost > dist[at.y][at.x]) continue;
            for (int d = 0; d < 4; d++) {
                int x = at.x + DX[d], y = at.y + DY[d];
                if (x < 0 || x >= w || y < 0 || y >= h) continue;
                int cost = at.cost + grid[y][x] - '0';
                if (cost < dist[y][x]) {
                    dist[y][x] = cost;
                    heap.add(new Node(x, y, cost));
                }
            }
        }
        System.out.println(dist[h - 1][w - 1]);
    }
}
