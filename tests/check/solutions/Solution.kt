// 리코쳇 로봇. Right, but with a learner's habits. The variable BEHAVIOUR makes it go wrong.
val BEHAVIOUR: String? = System.getenv("BEHAVIOUR")
val BOARDS = mutableSetOf<Pair<Int, Int>>()

fun depth(calls: Int): Int = if (calls == 0) 0 else depth(calls - 1) + 1

fun misbehave(height: Int) {
    if (height == 3) error("lost the robot")
    if (height == 4) System.exit(0)
    val hoard = mutableListOf<LongArray>()
    while (height == 5) hoard.add(LongArray(1 shl 24))
    while (true) println("still going")
}

class Solution {
    fun solution(board: Array<String>): Int {
        if (BEHAVIOUR == "misbehaves") misbehave(board.size)
        print("깊이 " + depth(5000))
        System.err.println("debugging")
        val row = board.indexOfFirst { 'R' in it }
        val queue = mutableListOf(Triple(row, board[row].indexOf('R'), 0))
        board[row] = board[row].replace('R', '.')
        var dequeued = 0
        while (dequeued < queue.size) {
            val (y, x, moves) = queue[dequeued]
            if (board[y][x] == 'G') return if (BEHAVIOUR == "counts-dequeued") dequeued else moves
            dequeued++
            for ((dy, dx) in listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0)) {
                var (ny, nx) = y to x
                while ((board.getOrNull(ny + dy)?.getOrNull(nx + dx) ?: 'D') != 'D') {
                    ny += dy
                    nx += dx
                }
                if (BOARDS.add(ny to nx)) queue.add(Triple(ny, nx, moves + 1))
            }
        }
        return -1
    }
}

fun main(args: Array<String>) = println(Solution().solution(args))
