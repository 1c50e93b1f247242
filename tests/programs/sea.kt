fun main() {
    val (rows, cols, count) = readLine()!!.split(" ").map { it.toInt() }
    var sharks = List(count) { readLine()!!.split(" ").map { it.toInt() }.toIntArray() }.sortedByDescending { it[4] }
    var total = 0
    for (x in 1..cols) {
        val top = sharks.filter { it[1] == x }.sortedBy { it[0] }.firstOrNull()
        total += top?.get(4) ?: 0
        sharks = sharks.filter { it !== top }.onEach {
            val axis = if (it[3] < 3) 0 else 1
            val length = if (axis == 0) rows else cols
            val lap = 2 * length - 2
            val phase = ((if (it[3] in 2..3) it[axis] - 1 else lap - it[axis] + 1) + it[2]) % lap
            it[axis] = minOf(phase, lap - phase) + 1
            it[3] = if (phase < length) 2 + axis else 1 + 3 * axis
        }.distinctBy { it[0] * 1000 + it[1] }
    }
    println(total)
}
