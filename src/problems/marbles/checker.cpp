// Accepts any shortest winning sequence of tilts.
// ICPC convention: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT; exits 42 if right and 43 if wrong.
#include <fstream>
#include <iostream>
#include <string>

static int reject(const char *folder, const char *why) {
    std::ofstream(std::string(folder) + "/judgemessage.txt") << why << '\n';
    return 43;
}

int main(int argc, char **argv) {
    if (argc < 4) return 1;
    std::ifstream input(argv[1]), answer(argv[2]);
    int rows = 0, cols = 0;
    std::string board, line, fewest, count, tilts, extra;
    input >> rows >> cols;
    while (input >> line) board += line;
    if (!(answer >> fewest)) return 1;

    if (!(std::cin >> count) || count != fewest) return reject(argv[3], "wrong number of tilts");
    if (fewest != "-1" && (!(std::cin >> tilts) || std::to_string(tilts.size()) != fewest))
        return reject(argv[3], "the sequence has the wrong length");
    if (std::cin >> extra) return reject(argv[3], "extra output");
    if (fewest == "-1") return 42;

    const int gone = -1, steps[] = {-1, 1, -cols, cols};
    int red = static_cast<int>(board.find('R')), blue = static_cast<int>(board.find('B'));
    for (const char letter : tilts) {
        const auto way = std::string("LRUD").find(letter);
        if (way == std::string::npos || red == gone) return reject(argv[3], "not a legal tilt");
        const auto roll = [&](int &marble, int other) {
            while (marble != gone && board[marble + steps[way]] != '#' && marble + steps[way] != other) {
                marble += steps[way];
                if (board[marble] == 'O') marble = gone;
            }
        };
        // Red goes again, in case blue was in its way.
        roll(red, blue);
        roll(blue, red);
        roll(red, blue);
        if (blue == gone) return reject(argv[3], "the blue marble drops");
    }
    return red == gone ? 42 : reject(argv[3], "the red marble does not drop");
}
