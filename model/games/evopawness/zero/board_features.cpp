#include "model/games/evopawness/zero/geometry.h"
#include "model/games/evopawness/zero/input_features.h"
#include "model/learning/zero/training_sample.h"

namespace tf::evopawness {
namespace {

// Trained weights depend on these blocks and their order.
constexpr Block<roleCount, squareCount> standsAt{0};
constexpr Block<roleCount, 22> hasHp{standsAt.end()};
constexpr Block<roleCount, 12, 4> hasAtkAndStep{hasHp.end()};
constexpr Block<roleCount, 8, 6> marchesOnKing{hasAtkAndStep.end()}; // Steps, and blows.
constexpr Block<2, roleCount, roleCount, 3> nears{
    marchesOnKing.end()};                       // Steps, both roles, and blows.
constexpr Block<2, 4, 3, 4> duels{nears.end()}; // Steps and blows, and the enemy's in return.
constexpr Block<4, roleCount, 3> nearsRune{duels.end()};
constexpr Block<squareCount> runeLiesAt{nearsRune.end()};
constexpr Block<21> hasMana{runeLiesAt.end()};
constexpr Block<piecesPerSeat + 1, piecesPerSeat + 1> counts{hasMana.end()};
constexpr Block<10> awaitsWave{counts.end()};
constexpr Block<16> awaitsDraw{awaitsWave.end()};

/// Lists the features of each side of one board.
class Describer
{
public:
    explicit Describer(const View &view) : m_view(view), m_orientation(view)
    {
        for (int index = 0; index < pieceCount; ++index) {
            if (const Piece &piece = view.board.pieces[index]; piece.isAlive()) {
                m_journeys[index] = StepDistances(piece);
                m_living[piece.seat].append(index);
            }
        }
    }

    void list(int seat, std::vector<std::uint16_t> &features)
    {
        m_count = 0;
        addSide(seat);
        for (const int index : m_living[seat])
            addPiece(index);
        for (const int index : m_living[seat])
            addEncounters(index);
        features.assign(m_features.begin(),
                        m_features.begin() + std::min(m_count, zero::TrainingSample::mostFeatures));
    }

private:
    void add(int feature) { m_features[m_count++] = std::uint16_t(feature); }

    void addSide(int seat)
    {
        const auto &[rules, board] = m_view;
        add(hasMana(board.mana[seat]));
        if (seat != board.toMove())
            return;
        add(counts(int(m_living[seat].size()), int(m_living[1 - seat].size())));
        add(awaitsWave(
            rules.runes == RuneMode::Off ? 0 : rules.runePeriod - board.turn % rules.runePeriod));
        const int left = std::min(rules.quietLimit - board.quiet, rules.turnLimit + 1 - board.turn);
        add(awaitsDraw(std::max(0, left) / 4));
        for (const Rune &rune : board.runes) {
            if (rune.square != Square::None)
                add(runeLiesAt(m_orientation.of(rune.square, seat)));
        }
    }

    void addPiece(int index)
    {
        const Piece &piece = m_view.board.pieces[index];
        const int role = roleOf(piece);
        add(standsAt(role, m_orientation.of(piece.square, piece.seat)));
        add(hasHp(role, piece.figures.hp));
        add(hasAtkAndStep(role, piece.figures.atk, piece.figures.step - 1));
        if (piece.kind == Kind::King)
            return;
        const Piece &king = m_view.board.king(1 - piece.seat);
        add(marchesOnKing(role, m_journeys[index].to(king.square) - 1,
                          furtherBlows(piece, king, 6)));
        for (const Rune &rune : m_view.board.runes) {
            if (const int steps = m_journeys[index].to(rune.square); steps <= 3 && piece.isActive)
                add(nearsRune(int(rune.bonus), role, steps - 1));
        }
    }

    void addEncounters(int index)
    {
        const Piece &piece = m_view.board.pieces[index];
        for (const int other : m_living[1 - piece.seat]) {
            const Piece &enemy = m_view.board.pieces[other];
            const int steps = m_journeys[index].to(enemy.square);
            if (steps > 2)
                continue;
            const int blows = furtherBlows(piece, enemy, 4);
            add(nears(steps - 1, roleOf(piece), roleOf(enemy), blows));
            if (piece.isActive)
                add(duels(steps - 1, blows,
                          m_journeys[other].to(piece.square) - int(enemy.isActive),
                          furtherBlows(enemy, piece, 4)));
        }
    }

    const View &m_view;
    Orientation m_orientation;
    std::array<StepDistances, pieceCount> m_journeys;
    std::array<QVarLengthArray<int, piecesPerSeat>, 2> m_living;
    /// Room for a side's seven, and for each piece's seven and two for each enemy.
    std::array<std::uint16_t, 7 + piecesPerSeat * (7 + 2 * piecesPerSeat)> m_features;
    int m_count = 0;
};

} // namespace

const int InputFeatures::featureCount = awaitsDraw.end();

void InputFeatures::describe(const View &view, learning::Input &input)
{
    Describer describer(view);
    describer.list(view.board.toMove(), input.active[0]);
    describer.list(1 - view.board.toMove(), input.active[1]);
}

} // namespace tf::evopawness
