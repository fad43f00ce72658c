#include "model/games/battleship/encoding.h"

#include "model/core/encoding_adapter.h"
#include "model/games/battleship/battleship.h"
#include "model/games/battleship/rules/diagram.h"
#include "model/games/battleship/training/berths.h"

#include <algorithm>
#include <cstring>

namespace tf::battleship {
namespace {

/// A choice is a cell to shoot, or in a second and third round of the cells, where the next ship
/// begins if it lies across or down.
class SeaEncoding final : public EncodingOf<Battleship>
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
        for (std::size_t first = Everywhere; first < observation.size(); first += PlaneCount)
            std::memcpy(&observation[first], everywhere.data(), sizeof everywhere);
    }

    std::vector<int> choices(const SeatView &seatView, Draft draft) const override
    {
        const View &view = unwrap(seatView);
        std::vector<int> numbers;
        if (view.isPlacing()) {
            const std::vector<Ship> berths = m_berths.after(layoutOf(draft));
            numbers.resize(berths.size());
            std::ranges::transform(berths, numbers.begin(), [this](const Ship &ship) {
                return (ship.isVertical ? 2 : 1) * m_rules.area() + numberOf(ship.at);
            });
            return numbers;
        }
        const CellSet &shot = view.target().shotCells;
        numbers.resize(m_rules.area());
        std::size_t count = 0;
        for (int y = 0; y < m_rules.height; ++y) {
            for (int x = 0; x < m_rules.width; ++x) {
                numbers[count] = numberOf({x, y}); // A branch here would be a coin toss.
                count += shot.contains({x, y}) ? 0 : 1;
            }
        }
        numbers.resize(count);
        return numbers;
    }

    float lead(const SeatView &seatView, int seat) const override
    {
        const auto &seas = unwrap(seatView).seas;
        return float(seas[1 - seat].hits() - seas[seat].hits()) / float(m_rules.shipCells());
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

    std::optional<Action> actionOf(const View &view, Draft draft) const override
    {
        if (!view.isPlacing())
            return cellOf(draft.front());
        if (std::ssize(draft) < m_rules.ships.size())
            return std::nullopt;
        return layoutOf(draft);
    }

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
