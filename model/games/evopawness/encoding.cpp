#include "model/games/evopawness/encoding.h"

#include "model/core/encoding_adapter.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/diagram.h"

#include <algorithm>
#include <cstring>

namespace tf::evopawness {
namespace {

class BoardEncoding final : public EncodingOf<EvoPawness>
{
public:
    std::vector<int> shape() const override { return {boardSize, boardSize, PlaneCount}; }
    int choiceCount() const override { return passChoice + 1; }

    void observe(const SeatView &seatView, int seat, Draft,
                 std::span<float> observation) const override
    {
        const auto &[rules, board] = unwrap(seatView);
        const auto planesAt = [&](Square square) {
            return observation.subspan(std::size_t(seenFrom(seat, square)) * PlaneCount,
                                       PlaneCount);
        };
        for (int index = 0; index < pieceCount; ++index) {
            if (const Piece &piece = board.pieces[index]; piece.isAlive())
                describe(piece, index % piecesPerSeat, seat, planesAt(piece.square));
        }
        for (const Rune &rune : board.runes) {
            if (rune.square != Square::None)
                planesAt(rune.square)[Runes + int(rune.bonus)] = 1;
        }
        const std::array everywhere{shareOf(board.mana[seat], rules.manaMax),
                                    shareOf(board.mana[1 - seat], rules.manaMax),
                                    shareOf(board.turn, rules.turnLimit),
                                    shareOf(board.quiet, rules.quietLimit),
                                    shareOf(board.turn % rules.runePeriod, rules.runePeriod),
                                    float(board.toMove() == seat),
                                    float(seat == black)};
        static_assert(Everywhere + everywhere.size() == PlaneCount);
        for (std::size_t first = Everywhere; first < observation.size(); first += PlaneCount)
            std::memcpy(&observation[first], everywhere.data(), sizeof everywhere);
    }

    std::vector<int> choices(const SeatView &seatView, Draft) const override
    {
        const View &view = unwrap(seatView);
        const ActionList legal = view.board.legalActions(view.rules);
        // Tables, since a search for each action's piece would cost more than finding the actions.
        const int seat = view.board.toMove();
        std::array<std::uint16_t, squareCount + 1> firstChoiceAt{};
        for (int slot = 0; slot < piecesPerSeat; ++slot)
            firstChoiceAt[int(view.board.army(seat)[slot].square)] = slot * choicesPerPiece;
        firstChoiceAt.back() = passChoice - squareCount;
        std::vector<int> numbers(legal.size());
        std::ranges::transform(legal, numbers.begin(), [&](Action action) {
            return firstChoiceAt[int(action.from)] + seenFrom(seat, action.to) + int(action.into);
        });
        return numbers;
    }

    /// Half is for the king's HP, and half for the other pieces that are left.
    float lead(const SeatView &seatView, int seat) const override
    {
        const View &view = unwrap(seatView);
        const auto strengthOf = [&](int side) {
            const auto others =
                std::ranges::count_if(view.board.army(side).subspan(1), &Piece::isAlive);
            return shareOf(std::max(0, int(view.board.king(side).figures.hp)),
                           view.rules.figuresOf(Kind::King).hp)
                   + shareOf(int(others), piecesPerSeat - 1);
        };
        return (strengthOf(seat) - strengthOf(1 - seat)) / 2;
    }

    QString diagram(const SeatView &view) const override { return diagramOf(unwrap(view)); }

private:
    enum Plane {
        OwnKinds = 0,
        RivalKinds = OwnKinds + kindCount,
        OwnSlots = RivalKinds + kindCount,
        Hp = OwnSlots + piecesPerSeat,
        Atk,
        Step,
        Active,
        HealsTo,
        Runes,
        Everywhere = Runes + 4,
        PlaneCount = Everywhere + 7
    };
    /// A piece goes to or hits a square, is activated, or evolves into one of four kinds.
    static constexpr int choicesPerPiece = squareCount + 1 + int(evolvedKinds.size());
    static constexpr int passChoice = piecesPerSeat * choicesPerPiece;

    std::optional<Action> actionOf(const View &view, Draft draft) const override
    {
        const Board &board = view.board;
        if (draft.front() == passChoice)
            return Action();
        const Square from = board.army(board.toMove())[draft.front() / choicesPerPiece].square;
        const int rest = draft.front() % choicesPerPiece;
        if (rest >= squareCount)
            return rest == squareCount ? Action::activate(from)
                                       : Action::evolve(from, Kind(rest - squareCount));
        const auto to = Square(seenFrom(board.toMove(), Square(rest)));
        return board.occupied.contains(to) ? Action::attack(from, to) : Action::move(from, to);
    }

    /// Each seat has its own home rank first. No square comes after them all.
    static int seenFrom(int seat, Square square)
    {
        static constexpr auto numbers = [] {
            std::array<std::array<Square, squareCount + 1>, 2> table{};
            for (int number = 0; number < squareCount; ++number) {
                const auto each = Square(number);
                table[white][number] = each;
                table[black][number] = squareAt(fileOf(each), boardSize - 1 - rankOf(each));
            }
            table[white].back() = table[black].back() = Square::None;
            return table;
        }();
        return int(numbers[seat][int(square)]);
    }

    static void describe(const Piece &piece, int slot, int seat, std::span<float> planes)
    {
        constexpr int typicalFigure = 5;
        planes[(piece.seat == seat ? OwnKinds : RivalKinds) + int(piece.kind)] = 1;
        planes[OwnSlots + slot] = float(piece.seat == seat);
        planes[Hp] = squashed(piece.figures.hp, typicalFigure);
        planes[Atk] = squashed(piece.figures.atk, typicalFigure);
        planes[Step] = shareOf(piece.figures.step, longestStep);
        planes[Active] = float(piece.isActive);
        planes[HealsTo] = squashed(piece.healsTo, typicalFigure);
    }
};

} // namespace

std::unique_ptr<Encoding> makeEncoding(const RuleSet &)
{
    return std::make_unique<BoardEncoding>();
}

} // namespace tf::evopawness
