#include "model/items/battleship/draft.h"

#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"

namespace tf::battleship {

Draft::Draft(Rules rules, Seed seed) : m_rules(std::move(rules)), m_random(seed)
{
    shuffle();
}

bool Draft::isMisplaced(int ship) const
{
    return !checkShip(m_layout, ship, m_rules);
}

Status Draft::status() const
{
    return checkLayout(m_layout, m_rules);
}

void Draft::shuffle()
{
    m_layout = shuffledFleet(m_rules, m_random);
}

bool Draft::selectAt(Cell cell)
{
    for (std::size_t tried = 0; tried < m_layout.size(); ++tried) {
        if (m_layout[m_selected].rect().contains(cell))
            return true;
        selectNext(1);
    }
    return false;
}

void Draft::selectNext(int step)
{
    const int count = int(m_layout.size());
    m_selected = (m_selected + step + count) % count;
}

void Draft::moveTo(Cell topLeft)
{
    Ship &ship = m_layout[m_selected];
    ship.at = {std::clamp(topLeft.x(), 0, m_rules.width - ship.rect().width()),
               std::clamp(topLeft.y(), 0, m_rules.height - ship.rect().height())};
}

void Draft::rotate(std::optional<Cell> pivot)
{
    Ship &ship = m_layout[m_selected];
    if (ship.length > (ship.isVertical ? m_rules.width : m_rules.height))
        return;
    const Cell center = pivot.value_or(ship.cell((ship.length - 1) / 2));
    ship.isVertical = !ship.isVertical;
    moveTo(center - (center - ship.at).transposed());
}

} // namespace tf::battleship
