#include "model/games/evopawness/encoding.h"

#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/diagram.h"
#include "model/games/evopawness/rules/notation.h"

#include <algorithm>

namespace tf::evopawness {
namespace {

class BoardEncoding final : public Encoding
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
        for (int square = 0; square < squareCount; ++square)
            std::ranges::copy(everywhere, planesAt(Square(square)).begin() + Everywhere);
    }

    std::vector<int> choices(const SeatView &seatView, Draft) const override
    {
        const View &view = unwrap(seatView);
        const ActionList legal = view.board.legalActions(view.rules);
        std::vector<int> numbers(legal.size());
        std::ranges::transform(legal, numbers.begin(),
                               [&](Action action) { return numberOf(action, view.board); });
        return numbers;
    }

    std::optional<QString> action(const SeatView &seatView, Draft draft) const override
    {
        const auto &[rules, board] = unwrap(seatView);
        for (const Action action : board.legalActions(rules)) {
            if (numberOf(action, board) == draft.front())
                return actionText(action);
        }
        return std::nullopt;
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

    static const View &unwrap(const SeatView &view) { return ViewOf<EvoPawness>::unwrap(view); }

    /// Each seat has its own home rank first.
    static int seenFrom(int seat, Square square)
    {
        return int(seat == white ? square
                                 : squareAt(fileOf(square), boardSize - 1 - rankOf(square)));
    }

    static int numberOf(Action action, const Board &board)
    {
        if (action.type == Action::Type::Pass)
            return passChoice;
        const int first = board.indexAt(action.from) % piecesPerSeat * choicesPerPiece;
        if (action.to != Square::None)
            return first + seenFrom(board.toMove(), action.to);
        return first + squareCount + (action.type == Action::Type::Evolve ? int(action.into) : 0);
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
