#include "model/games/evopawness/rules/board.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/perk_effects.h"

#include <algorithm>
#include <numeric>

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

/// A random rune's is its half of the board.
std::optional<std::size_t> slotInWave(const Rune &rune, RuneMode mode)
{
    if (mode == RuneMode::Random)
        return rankOf(rune.square) < boardSize / 2 ? 0 : 1;
    const auto *fixed = std::ranges::find(fixedRunes, rune);
    return fixed == fixedRunes.end() ? std::nullopt : std::optional(fixed - fixedRunes.begin());
}

void addActionsOfActive(const Board &board, const Rules &rules, const Piece &piece,
                        ActionList &list)
{
    const SquareSet reach = reachOf(piece);
    for (const Piece &enemy : board.army(1 - piece.seat)) {
        if (reach.contains(enemy.square))
            list.append(Action::attack(piece.square, enemy.square));
    }
    if (piece.kind == Kind::King && !board.perks[piece.seat].has(Perk::Roaming))
        return;
    reach.without(board.occupied).forEach([&](Square to) {
        if (board.mayMove(piece, to))
            list.append(Action::move(piece.square, to));
    });
    for (const Kind into : evolvedKinds) {
        if (evolvesInto(piece.kind, into)
            && board.mana[piece.seat] >= rules.costToBecome(into, piece.seat))
            list.append(Action::evolve(piece.square, into));
    }
}

/// The files on which each side's king and soldiers start.
struct StartingArray
{
    int king = boardSize / 2;
    std::array<int, piecesPerSeat - 1> soldiers{0, 2, 4, 6, 8};
};

/// Saves replay through this roll, so its key and order are part of the save format.
StartingArray dealArray(const Dice &dice)
{
    Random random = dice.roll("array");
    StartingArray array{.king = random.between(2, boardSize - 3)};
    std::array<int, boardSize> files{};
    std::iota(files.begin(), files.end(), 0);
    random.shuffle(files);
    std::copy_n(files.begin(), array.soldiers.size(), array.soldiers.begin());
    std::ranges::sort(array.soldiers);
    return array;
}

} // namespace

Board Board::initial(const Rules &rules, Seed seed)
{
    Board board{.perks = rules.perks};
    const StartingArray array = rules.isShuffled ? dealArray(Dice(seed)) : StartingArray();
    auto next = board.pieces.begin();
    const auto place = [&](int seat, Kind kind, int file, int ranksFromEdge) {
        const Square square =
            squareAt(file, seat == white ? ranksFromEdge : boardSize - 1 - ranksFromEdge);
        *next = usualPiece(seat, kind, rules);
        next++->square = square;
        board.occupied.toggle(square);
    };
    for (const int seat : {black, white}) {
        board.mana[seat] = std::uint8_t(rules.startingMana(seat));
        place(seat, Kind::King, array.king, 0);
        for (const int file : array.soldiers)
            place(seat, Kind::Soldier, file, 1);
    }
    return board;
}

std::optional<Bonus> Board::runeAt(Square square) const
{
    const auto *rune = std::ranges::find(runes, square, &Rune::square);
    return rune == runes.end() ? std::nullopt : std::optional(rune->bonus);
}

Status Board::addRune(Rune rune, RuneMode mode)
{
    if (occupied.contains(rune.square) || runeAt(rune.square))
        return Error{Tr::tr("a rune needs a square to itself")};
    if (rune.bonus == Bonus::Unknown && mode != RuneMode::Random)
        return Error{Tr::tr("a rune needs a bonus, unless the runes are random")};
    auto *slot = std::ranges::find(runes, Rune());
    if (slot == runes.end())
        return Error{Tr::tr("a board holds at most three runes")};
    *slot = rune;
    arrangeRunes(mode);
    return {};
}

void Board::arrangeRunes(RuneMode mode)
{
    auto loose = std::exchange(runes, {});
    std::ranges::sort(loose, {}, &Rune::square);
    for (Rune &rune : loose) {
        const auto slot = slotInWave(rune, mode);
        if (slot && rune != Rune() && runes[*slot] == Rune())
            std::swap(runes[*slot], rune);
    }
    for (const Rune &rune : loose) {
        if (rune != Rune())
            *std::ranges::find(runes, Rune()) = rune;
    }
}

int Board::blowOf(const Piece &striker, const Piece &victim) const
{
    return hasPerks() ? blowWithPerks(*this, striker, victim) : striker.figures.atk;
}

int Board::blowsToKill(const Piece &striker, const Piece &victim) const
{
    if (!hasPerks())
        return (victim.figures.hp + striker.figures.atk - 1) / striker.figures.atk;
    int blows = 0;
    for (Piece struck = victim; struck.figures.hp > 0; ++blows)
        struck.figures.hp -= std::min<int>(struck.figures.hp, blowOf(striker, struck));
    return blows;
}

const Piece *Board::killerOf(const Piece &victim) const
{
    if (!victim.isAlive())
        return nullptr;
    for (const Piece &piece : army(1 - victim.seat)) {
        if (piece.isAlive() && piece.isActive && blowOf(piece, victim) >= victim.figures.hp
            && reachOf(piece).contains(victim.square))
            return &piece;
    }
    return nullptr;
}

const Piece *Board::attackerOf(const Piece &victim) const
{
    const Piece *strongest = nullptr;
    for (const Piece &piece : army(1 - victim.seat)) {
        if (victim.isAlive() && piece.isAlive() && piece.isActive
            && reachOf(piece).contains(victim.square)
            && (!strongest || blowOf(piece, victim) > blowOf(*strongest, victim)))
            strongest = &piece;
    }
    return strongest;
}

bool Board::hasLost(int seat) const
{
    return !king(seat).isAlive() || std::ranges::none_of(army(seat).subspan<1>(), &Piece::isAlive);
}

bool Board::mayMove(const Piece &piece, Square to) const
{
    return piece.kind != Kind::King
           || (perks[piece.seat].has(Perk::Roaming) && distanceBetween(piece.square, to) == 1);
}

ActionList Board::legalActions(const Rules &rules) const
{
    ActionList list;
    for (const Piece &piece : army(toMove())) {
        if (!piece.isAlive())
            continue;
        if (piece.isActive)
            addActionsOfActive(*this, rules, piece, list);
        else if (mana[piece.seat] >= rules.costToActivate(piece.seat))
            list.append(Action::activate(piece.square));
    }
    if (list.isEmpty())
        list.append(Action{});
    return list;
}

Piece usualPiece(int seat, Kind kind, const Rules &rules)
{
    if (kind == Kind::Soldier || kind == Kind::King) {
        const Figures figures = rules.figuresOf(kind);
        return {figures, Square::None, kind, std::uint8_t(seat), kind == Kind::King, figures.hp};
    }
    Piece piece = evolved(usualPiece(seat, kind == Kind::Queen ? Kind::Rook : Kind::Soldier, rules),
                          kind, rules);
    piece.isActive = true;
    return piece;
}

Piece fallenSoldier(int seat, const Rules &rules)
{
    Piece piece = usualPiece(seat, Kind::Soldier, rules);
    piece.figures.hp = 0;
    return piece;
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

Piece strengthened(Piece piece, Figures gain, const Rules &rules)
{
    piece.figures = raised(piece.figures, gain, rules.maximum);
    if (rules.gainsLast)
        piece.healsTo = raised({piece.healsTo}, gain, rules.maximum).hp;
    return piece;
}

Piece withRune(Piece piece, Bonus bonus, const Rules &rules)
{
    const Figures all = rules.runeBonus;
    const std::array<Figures, 3> gains{{{.hp = all.hp}, {.atk = all.atk}, {.step = all.step}}};
    return strengthened(piece, gains[std::size_t(bonus)], rules);
}

} // namespace tf::evopawness
