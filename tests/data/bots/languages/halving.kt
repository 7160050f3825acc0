fun main() {
    var (right, bottom) = readLine()!!.split(" ").map { it.toInt() }
    readLine()
    var (x, y) = readLine()!!.split(" ").map { it.toInt() }
    var left = 0
    var top = 0
    while (true) {
        val hint = readLine()!!
        if ('L' in hint) right = x
        if ('R' in hint) left = x + 1
        if ('U' in hint) bottom = y
        if ('D' in hint) top = y + 1
        x = (left + right - 1) / 2
        y = (top + bottom - 1) / 2
        println("$x $y")
    }
}
