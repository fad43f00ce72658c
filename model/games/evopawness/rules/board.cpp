#include "model/games/evopawness/rules/board.h"

#include <algorithm>

namespace tf::evopawness {
namespace {

Figures raised(Figures figures, Figures gain, Figures maximum)
{
    const auto add = [](int value, int more, int limit) {
        return std::uint8_t(std::min(value + more, limit));
    };
    return {add(figures.hp, gain.hp, maximum.hp), add(figures.atk, gain.atk, maximum.atk),
            add(figures.step, gain.step, maximum.step)};
}

void addActionsOfActive(const Board &board, const Rules &rules, const Piece &piece,
                        ActionList &list)
{
    const SquareSet reach = reachOf(piece);
    for (const Piece &enemy : board.army(1 - piece.seat)) {
        if (reach.contains(enemy.square))
            list.append(Action::attack(piece.square, enemy.square));
    }
    if (piece.kind == Kind::King)
        return;
    reach.without(board.occupied).forEach([&](Square to) {
        list.append(Action::move(piece.square, to));
    });
    for (const Kind into : evolvedKinds) {
        if (evolvesInto(piece.kind, into) && board.mana[piece.seat] >= rules.costToBecome(into))
            list.append(Action::evolve(piece.square, into));
    }
}

} // namespace

Board Board::initial(const Rules &rules)
{
    Board board;
    board.mana.fill(std::uint8_t(rules.manaStart));
    auto next = board.pieces.begin();
    const auto place = [&](int seat, Kind kind, int file, int ranksFromEdge) {
        const Square square =
            squareAt(file, seat == white ? ranksFromEdge : boardSize - 1 - ranksFromEdge);
        const Figures figures = rules.figuresOf(kind);
        *next++ = {figures, square, kind, std::uint8_t(seat), kind == Kind::King, figures.hp};
        board.occupied.toggle(square);
    };
    for (const int seat : {black, white}) {
        place(seat, Kind::King, boardSize / 2, 0);
        for (int file = 0; file < boardSize; file += 2)
            place(seat, Kind::Soldier, file, 1);
    }
    return board;
}

std::optional<Bonus> Board::runeAt(Square square) const
{
    const auto *rune = std::ranges::find(runes, square, &Rune::square);
    return rune == runes.end() ? std::nullopt : std::optional(rune->bonus);
}

const Piece *Board::killerOf(const Piece &victim) const
{
    if (!victim.isAlive())
        return nullptr;
    for (const Piece &piece : army(1 - victim.seat)) {
        if (piece.figures.atk >= victim.figures.hp && piece.isAlive() && piece.isActive
            && reachOf(piece).contains(victim.square))
            return &piece;
    }
    return nullptr;
}

bool Board::hasLost(int seat) const
{
    return !king(seat).isAlive() || std::ranges::none_of(army(seat).subspan<1>(), &Piece::isAlive);
}

ActionList Board::legalActions(const Rules &rules) const
{
    ActionList list;
    for (const Piece &piece : army(toMove())) {
        if (!piece.isAlive())
            continue;
        if (piece.isActive)
            addActionsOfActive(*this, rules, piece, list);
        else if (mana[piece.seat] >= rules.activateCost)
            list.append(Action::activate(piece.square));
    }
    if (list.isEmpty())
        list.append(Action{});
    return list;
}

Piece evolved(Piece piece, Kind into, const Rules &rules)
{
    if (rules.evolveHeals)
        piece.figures.hp = piece.healsTo;
    piece.kind = into;
    piece.figures = raised(piece.figures, rules.figuresOf(into), rules.maximum);
    piece.healsTo = piece.figures.hp;
    return piece;
}

Piece withRune(Piece piece, Bonus bonus, const Rules &rules)
{
    const Figures all = rules.runeBonus;
    const std::array<Figures, 3> gains{{{.hp = all.hp}, {.atk = all.atk}, {.step = all.step}}};
    piece.figures = raised(piece.figures, gains[std::size_t(bonus)], rules.maximum);
    return piece;
}

} // namespace tf::evopawness
