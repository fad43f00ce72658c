#include "model/games/battleship/encoding.h"

#include "model/core/game_adapter.h"
#include "model/games/battleship/battleship.h"
#include "model/games/battleship/rules/diagram.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/training/berths.h"

#include <algorithm>

namespace tf::battleship {
namespace {

/// A choice is a cell to shoot, or in a second and third round of the cells, where the next ship
/// begins if it lies across or down.
class SeaEncoding final : public Encoding
{
public:
    explicit SeaEncoding(const Rules &rules)
        : m_rules(rules), m_berths(rules), m_longest(std::ranges::max(rules.ships))
    {}

    std::vector<int> shape() const override { return {m_rules.height, m_rules.width, PlaneCount}; }
    int choiceCount() const override { return 3 * m_rules.area(); }

    void observe(const SeatView &seatView, int seat, Draft draft,
                 std::span<float> observation) const override
    {
        const View &view = unwrap(seatView);
        const auto planesAt = [&](Cell cell) {
            return observation.subspan(std::size_t(numberOf(cell)) * PlaneCount, PlaneCount);
        };
        for (const Shot &shot : view.seas[1 - seat].shots) {
            planesAt(shot.cell)[shot.answer == Answer::Miss ? Misses : Hits] = 1;
            planesAt(shot.cell)[Sinkings] = shareOf(shot.length, m_longest);
        }
        const Layout fleet = draft.empty() ? view.seas[seat].ships : layoutOf(draft);
        for (const Ship &ship : fleet) {
            for (int index = 0; index < ship.length; ++index)
                planesAt(ship.cell(index))[OwnShips] = shareOf(ship.length, m_longest);
        }
        for (const Shot &shot : view.seas[seat].shots)
            planesAt(shot.cell)[Incoming] = 1;

        const std::array everywhere{shareOf(m_rules.ships.value(std::ssize(fleet)), m_longest),
                                    shareOf(view.shotsLeft, int(m_rules.ships.size())),
                                    float(view.toMove == seat)};
        static_assert(Everywhere + everywhere.size() == PlaneCount);
        for (int cell = 0; cell < m_rules.area(); ++cell)
            std::ranges::copy(everywhere, planesAt(cellOf(cell)).begin() + Everywhere);
    }

    std::vector<int> choices(const SeatView &seatView, Draft draft) const override
    {
        const View &view = unwrap(seatView);
        std::vector<int> numbers;
        if (view.isPlacing()) {
            for (const Ship &ship : m_berths.after(layoutOf(draft)))
                numbers.push_back((ship.isVertical ? 2 : 1) * m_rules.area() + numberOf(ship.at));
            return numbers;
        }
        for (int cell = 0; cell < m_rules.area(); ++cell) {
            if (!view.target().shotCells.contains(cellOf(cell)))
                numbers.push_back(cell);
        }
        return numbers;
    }

    std::optional<QString> action(const SeatView &view, Draft draft) const override
    {
        if (!unwrap(view).isPlacing())
            return cellName(cellOf(draft.front()));
        if (std::ssize(draft) < m_rules.ships.size())
            return std::nullopt;
        return placingText(layoutOf(draft));
    }

    QString diagram(const SeatView &view) const override { return diagramOf(unwrap(view)); }

private:
    enum Plane {
        Misses,
        Hits,
        Sinkings,
        OwnShips,
        Incoming,
        Everywhere,
        PlaneCount = Everywhere + 3
    };

    static const View &unwrap(const SeatView &view) { return ViewOf<Battleship>::unwrap(view); }

    int numberOf(Cell cell) const { return cell.y() * m_rules.width + cell.x(); }
    Cell cellOf(int choice) const
    {
        return {choice % m_rules.width, choice / m_rules.width % m_rules.height};
    }

    Layout layoutOf(Draft draft) const
    {
        Layout layout;
        for (const int choice : draft)
            layout.push_back(
                {cellOf(choice), m_rules.ships[std::ssize(layout)], choice >= 2 * m_rules.area()});
        return layout;
    }

    Rules m_rules;
    Berths m_berths;
    int m_longest;
};

} // namespace

std::unique_ptr<Encoding> makeEncoding(const RuleSet &set)
{
    return std::make_unique<SeaEncoding>(Rules::from(set));
}

} // namespace tf::battleship
