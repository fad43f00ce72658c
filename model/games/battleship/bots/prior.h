#pragma once

#include "model/base/random.h"
#include "model/games/battleship/rules/ship.h"

#include <span>

namespace tf::battleship {

/// How many times likelier a layout is for each pair of its ships that touch.
struct Contact
{
    double side = 1;
    double corner = 1; ///< For two that meet only there.

    /// For ships that do not overlap.
    double between(const Ship &first, const Ship &second) const
    {
        const Cell gap = gapBetween(first, second);
        if (gap.x() > 1 || gap.y() > 1)
            return 1;
        return gap == Cell(1, 1) ? corner : side;
    }

    /// The same with nothing for the touches that the rules forbid.
    Contact under(Touching touching) const
    {
        return {touching == Touching::Allowed ? side : 0, touching == Touching::Never ? 0 : corner};
    }

    bool operator==(const Contact &) const = default;
};

/// At no more than this, ships are as good as kept apart.
inline constexpr double rareContact = 0.4;

/// A way of hiding a fleet, or a belief about one. A layout's chance is in proportion to the
/// product of its ships' weights and of its contacts.
class Prior
{
public:
    /// Every layout is as likely as any other.
    Prior() = default;

    /// Asks about the places in the order of placesOf().
    template <class Weigh>
    Prior(const Rules &rules, Weigh weigh) : Prior(rules)
    {
        for (const Ship &ship : placesOf(rules))
            m_weights[slotOf(ship)] = weigh(ship);
    }

    bool isEven() const { return m_weights.empty() && contact == Contact(); }
    double weightOf(const Ship &ship) const
    {
        return m_weights.empty() ? 1 : m_weights[slotOf(ship)];
    }

    /// Only for one that was given weights.
    void scale(const Ship &ship, double factor) { m_weights.at(slotOf(ship)) *= factor; }

    /// Its weight, times its contacts with the others.
    double weightAmong(const Ship &ship, std::span<const Ship> others) const;
    /// A legal layout, by these chances.
    Layout draw(const Rules &rules, Random &random) const;

    Contact contact;

private:
    explicit Prior(const Rules &rules);

    std::size_t slotOf(const Ship &ship) const
    {
        return m_firstSlots[ship.length] + 2 * std::size_t(ship.at.y() * m_width + ship.at.x())
               + (ship.isVertical && ship.length > 1 ? 1 : 0);
    }

    int m_width = 0;
    std::array<std::size_t, longestSide + 1> m_firstSlots{}; ///< By length.
    std::vector<double> m_weights;
};

} // namespace tf::battleship
